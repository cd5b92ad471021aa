import { defineArenaElement } from '../arena/island.ts';
import { play } from './play.ts';

defineArenaElement('phack-man-arena', play);
