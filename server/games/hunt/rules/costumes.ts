/** What a player can wear to a hunt. */
export const COSTUME_IDS = [
  'pyjamas',
  'witch',
  'black-cat',
  'sheet-ghost',
  'robot',
  'pirate',
  'vampire',
  'mummy',
] as const;

export type CostumeId = (typeof COSTUME_IDS)[number];
