// Push-to-talk, and the robot's voice. On the socket a sound is its rate in 4 bytes, then 16-bit samples.
import { byId } from "./dom.js";

const LONGEST_SECONDS = 30;
const RELEASE_MS = 250;  // People let go before they have finished the word.
const KEPT_OPEN_MS = 60_000;  // Opening the microphone again would clip the first word.

function packed(rate, pieces) {
  const data = new DataView(new ArrayBuffer(4 + 2 * pieces.reduce((sum, piece) => sum + piece.length, 0)));
  data.setUint32(0, rate, true);
  let at = 4;
  for (const piece of pieces) {
    for (const sample of piece) {
      data.setInt16(at, 32767 * Math.max(-1, Math.min(1, sample)), true);
      at += 2;
    }
  }
  return data.buffer;
}

export class Voice {
  speech = {};
  #button = byId("talk");
  #context = null;
  #microphone = null;
  #pieces = null;
  #held = false;
  #playing = null;
  #timers = {};

  constructor(send, notify) {
    Object.assign(this, { send, notify });
    const button = this.#button, isKey = (event) => event.key === " " || event.key === "Enter";
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      this.#press();
    };
    button.onpointerup = button.onpointercancel = button.onblur = () => this.#release();
    button.onkeydown = (event) => isKey(event) && !event.repeat && this.#press();
    button.onkeyup = (event) => isKey(event) && this.#release();
    button.oncontextmenu = (event) => event.preventDefault();
    byId("sound").onclick = () => {
      byId("sound").setAttribute("aria-pressed", !this.#aloud);
      this.#hush();
    };
  }

  get #aloud() {
    return byId("sound").getAttribute("aria-pressed") === "true";
  }

  follow(speech) {
    if (speech.missed > this.speech.missed) this.notify("That was not heard. Hold the button while you speak, and say it again.");
    if (speech.problem && speech.problem !== this.speech.problem) this.notify(`On the robot, ${speech.problem}.`);
    if (speech.running && !this.speech.running) byId("sound").setAttribute("aria-pressed", !speech.loudspeaker);
    this.speech = speech;
    byId("sound").hidden = !speech.running;
    this.#button.classList.toggle("absent", !speech.running);
  }

  play(data) {
    this.#hush();
    const samples = new Int16Array(data, 4);
    // A browser allows no sound until the page has been touched.
    if (!samples.length || !this.#aloud || this.#held || navigator.userActivation?.hasBeenActive === false) return;
    const context = this.#audio();
    const buffer = context.createBuffer(1, samples.length, new DataView(data).getUint32(0, true));
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    this.#playing = new AudioBufferSourceNode(context, { buffer });
    this.#playing.connect(context.destination);
    this.#playing.start();
  }

  #hush() {
    this.#playing?.stop();
    this.#playing = null;
  }

  #audio() {
    this.#context ??= new AudioContext();
    this.#context.resume();
    return this.#context;
  }

  async #press() {
    if (!this.speech.running) return this.notify("Speech is off. Start the robot with --speech to talk to it.");
    if (!navigator.mediaDevices) return this.notify("Browsers give the microphone only to localhost and to HTTPS.");
    this.#held = true;
    this.#hush();
    Object.values(this.#timers).forEach(clearTimeout);
    try {
      await (this.#microphone ??= this.#open());
    } catch (error) {
      this.#microphone = null;
      this.#held = false;
      return this.notify(`The microphone cannot be used (${error.message}). You can still type.`);
    }
    if (!this.#held) return this.#finish();
    if (!this.#pieces) this.send(packed(this.#context.sampleRate, []));
    this.#pieces ??= [];
    this.notify("");
    this.#button.classList.add("recording");
  }

  #release() {
    if (this.#held) this.#timers.release = setTimeout(() => this.#finish(), RELEASE_MS);
    this.#held = false;
  }

  #finish() {
    if (this.#pieces?.length) this.send(packed(this.#context.sampleRate, this.#pieces));
    this.#pieces = null;
    this.#held = false;
    this.#button.classList.remove("recording");
    clearTimeout(this.#timers.close);
    this.#timers.close = setTimeout(() => {
      this.#microphone?.then((close) => close());
      this.#microphone = null;
    }, KEPT_OPEN_MS);
  }

  // Resolves to a function that closes it.
  async #open() {
    const context = this.#audio();
    await context.audioWorklet.addModule("/recorder.js");
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, noiseSuppression: false } });
    const source = context.createMediaStreamSource(stream);
    const recorder = new AudioWorkletNode(context, "recorder", { numberOfOutputs: 0 });
    recorder.port.onmessage = ({ data }) => {
      if (!this.#pieces) return;
      this.#button.style.setProperty("--level", Math.min(1, 3 * Math.max(...data)));
      if (this.#pieces.push(data) * data.length >= LONGEST_SECONDS * context.sampleRate) this.#finish();
    };
    source.connect(recorder);
    return () => {
      source.disconnect();
      stream.getTracks().forEach((track) => track.stop());
    };
  }
}
