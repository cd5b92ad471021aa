/**
 * The way out to the speakers: it squeezes a pile of voices that would clip, and no lone voice.
 * A compressor's defaults would also narrow the gap between near and far, which players go by.
 */
export function limiter(context: BaseAudioContext): AudioNode {
  const node = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 0,
    ratio: 20,
    attack: 0,
    release: 0.15,
  });
  // A compressor adds gain of its own, which leaves no room for a peak that slips through.
  node.connect(new GainNode(context, { gain: 0.85 })).connect(context.destination);
  return node;
}
