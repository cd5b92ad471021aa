export const DIFFICULTIES = ['easy', 'normal', 'hard', 'nightmare'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export const DIFFICULTY_TITLES: Record<Difficulty, string> = {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  nightmare: 'Nightmare',
};
