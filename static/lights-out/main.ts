import { defineArenaElement } from '../arena/island.ts';
import { play } from './play.ts';

defineArenaElement('lights-out-arena', play);
