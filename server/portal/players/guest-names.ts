import { randomInt } from 'node:crypto';

const MOODS = `Sleepy Sneaky Drowsy Midnight Moonlit Tiptoe Whispering Restless Yawning Starry Cosy
  Shadowy Giggling Dozy Barefoot Fearless Velvet Rumpled Dreamy Twilight Fidgety Plucky Nimble
  Snoring Wakeful Tousled Hushed Lantern Slippered Daring`.split(/\s+/);

const CREATURES =
  `Owl Badger Moth Raccoon Fox Bat Hedgehog Otter Possum Firefly Dormouse Gecko Lemur
  Wombat Cricket Toad Ferret Lynx Newt Nightjar Kiwi Armadillo Pangolin Marten Bushbaby Beaver
  Chinchilla Glowworm Aardvark Ocelot`.split(/\s+/);

export function guestName(): string {
  return [MOODS, CREATURES].map((words) => words[randomInt(words.length)]).join(' ');
}
