import { defineArenaElement } from '../arena/arena-element.ts';
import { play } from './play.ts';

defineArenaElement('lights-out-arena', play);
