import { defineArenaElement } from '../arena/arena-element.ts';
import { play } from './play.ts';

defineArenaElement('phack-man-arena', play);
