const RATE = 16_000;
const LONGEST_MS = 30_000;

/** Why this browser cannot record here, or null. */
export function obstacle(home) {
  if (!home.can_listen) return "no_model";
  if (!window.isSecureContext) return "no_https";
  return navigator.mediaDevices && window.MediaRecorder ? null : "no_support";
}

/** Records until `signal` aborts, and gives a WAV file. */
export async function record(signal, started) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  try {
    const recorder = new MediaRecorder(stream);
    const data = new Promise((resolve) => recorder.addEventListener("dataavailable", resolve));
    const stop = () => recorder.state === "recording" && recorder.stop();
    if (signal.aborted) return null;
    signal.addEventListener("abort", stop);
    setTimeout(stop, LONGEST_MS);
    recorder.start();
    started();
    const encoded = await (await data).data.arrayBuffer();
    const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(encoded);
    return wav(sound.getChannelData(0));
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

function wav(floats) {
  const samples = Int16Array.from(floats, (sample) => 32_767 * Math.max(-1, Math.min(1, sample)));
  const [longs, shorts] = [(...all) => Uint32Array.from(all), (...all) => Uint16Array.from(all)];
  const format = [longs(16), shorts(1, 1), longs(RATE, 2 * RATE), shorts(2, 16)];
  const size = samples.byteLength;
  return new Blob(["RIFF", longs(36 + size), "WAVEfmt ", ...format, "data", longs(size), samples], {
    type: "audio/wav",
  });
}
