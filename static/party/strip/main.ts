import { followRoom } from '../room-link.ts';

for (const strip of document.querySelectorAll<HTMLElement>('#party-strip')) followRoom(strip);
