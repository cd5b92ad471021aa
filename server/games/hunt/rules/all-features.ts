/** The one list of the features that a house may switch on. */
import { z } from 'zod';
import type { Feature } from './feature.ts';
import { chase, chaseSettings, chaseState } from './features/chase.ts';
import { companion, companionSettings } from './features/companion.ts';
import { conversation, conversationSettings } from './features/conversation.ts';
import { costume } from './features/costume.ts';
import { darkness, darknessSettings, darknessState } from './features/darkness/index.ts';
import { powerCut, powerCutSettings, powerCutState } from './features/darkness/power-cut.ts';
import { eras, erasSettings } from './features/eras.ts';
import { ghost, ghostSettings, ghostState } from './features/ghost.ts';
import { hiding, hidingSettings, hidingState } from './features/hiding.ts';
import { passages, passagesSettings } from './features/passages.ts';
import { power, powerSettings, powerState } from './features/power.ts';
import { powerUps } from './features/power-ups/index.ts';
import { powerUpsSettings, powerUpsState } from './features/power-ups/settings.ts';
import { rats } from './features/rats/index.ts';
import { ratsSettings, ratsState } from './features/rats/rats.ts';
import { switches, switchesSettings, switchesState } from './features/switches.ts';
import { tracker, trackerSettings } from './features/tracker.ts';
import { trader, traderSettings, traderState } from './features/trader.ts';
import { warmth, warmthSettings, warmthState } from './features/warmth.ts';
import { wind, windSettings, windState } from './features/wind.ts';

/** In the order in which they act. One that draws from the seed at the start must go last. */
export const featureSettingsSchema = z
  .strictObject({
    wind: windSettings,
    chase: chaseSettings,
    switches: switchesSettings,
    passages: passagesSettings,
    powerCut: powerCutSettings,
    ghost: ghostSettings,
    trader: traderSettings,
    darkness: darknessSettings,
    rats: ratsSettings,
    eras: erasSettings,
    companion: companionSettings,
    hiding: hidingSettings,
    conversation: conversationSettings,
    warmth: warmthSettings,
    power: powerSettings,
    tracker: trackerSettings,
    powerUps: powerUpsSettings,
  })
  .partial();

type Settings = Required<z.infer<typeof featureSettingsSchema>>;
type FeatureName = keyof Settings;

export type FeatureLine = { [Name in FeatureName]: keyof Settings[Name]['lines'] }[FeatureName];

export const FEATURE_NAMES = featureSettingsSchema.keyof().options;

export const FEATURES: Record<FeatureName, Feature> = {
  wind,
  chase,
  switches,
  passages,
  powerCut,
  ghost,
  trader,
  darkness,
  rats,
  eras,
  companion,
  hiding,
  conversation,
  warmth,
  power,
  tracker,
  powerUps,
};

/** Every house has these. They come first, so that a power-up has the last word on a number. */
export const STANDARD_FEATURES = [costume];

/** What they keep in a run. Each field's default is its value in a house without the feature. */
export const FEATURE_STATE = {
  ...windState,
  ...chaseState,
  ...switchesState,
  ...powerCutState,
  ...ghostState,
  ...traderState,
  ...darknessState,
  ...ratsState,
  ...hidingState,
  ...warmthState,
  ...powerState,
  ...powerUpsState,
};
