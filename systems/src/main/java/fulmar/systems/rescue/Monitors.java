package fulmar.systems.rescue;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;

/** The system that draws and sounds the direction finder, the swell's card and a heart monitor. */
final class Monitors implements Body {
  private static final float WIDTH = 372;
  private static final float HEIGHT = 128;
  private static final float PADDING = 18;
  private static final float DIAL = 50;

  /** From a card's left edge to its words. */
  private static final float WORDS = 2 * DIAL + 2 * PADDING;

  private static final int BARS = 12;

  // The trace: its straight pieces, and the heartbeats that it holds.
  private static final int PIECES = 8;
  private static final int TRACED_BEATS = 3;

  /** One heartbeat, as shares of it and heights. */
  private final float[] beatAt = {0, 0.3f, 0.36f, 0.44f, 0.52f, 0.58f, 0.7f, 0.8f, 1};

  private final float[] beatHeight = {0, 0, -0.15f, 1, -0.45f, 0, 0.2f, 0, 0};

  // Beeps a second, of the faintest signal and of the strongest.
  private static final double SLOWEST_BEEPS = 0.6;
  private static final double FASTEST_BEEPS = 3.5;

  private final Run run;
  private final Canvas canvas;
  private final Overlay overlay;
  private final Sounds sounds;
  private final Settings settings;
  private final Input input;
  private Palette palette = Palette.USUAL;
  private double beeps;
  private int lastBeat;
  private float left;
  private float top;

  Monitors(Access access) {
    run = access.resource(Run.class);
    canvas = access.writesResource(Canvas.class);
    overlay = access.writesResource(Overlay.class);
    sounds = access.writesResource(Sounds.class);
    settings = access.resource(Settings.class);
    input = access.resource(Input.class);
  }

  @Override
  public void run(Rows rows) {
    if (!run.underWay()) {
      return;
    }
    palette = Palette.of(settings);
    boolean shown =
        !settings.get(GameSettings.HUD).equals("off") && !input.isActive(ReplayActions.WATCHING);
    List<Step> steps = run.plan().steps();
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (step instanceof Search search && run.isRunning(step)) {
        sound(search, rows.dt());
        if (shown) {
          draw(search);
        }
      } else if (step instanceof Patient patient && run.isRunning(step)) {
        sound(patient);
        if (shown) {
          draw(patient);
        }
      } else if (step instanceof Swell swell && shown && run.isRunning(step)) {
        draw(swell, rows.shownSeconds());
      }
    }
  }

  private void sound(Search search, double dt) {
    double strength = search.strength.get();
    beeps += strength > 0 ? dt * (SLOWEST_BEEPS + (FASTEST_BEEPS - SLOWEST_BEEPS) * strength) : 0;
    if (beeps >= 1) {
      beeps %= 1;
      double side = Trig.sin(search.needle.get());
      sounds.cue(Sound.BEEP).gain(0.3 + 0.7 * strength).pitch(1.16).pan(side).play();
    }
  }

  private void sound(Patient patient) {
    if (patient.beats.count() != lastBeat) {
      lastBeat = patient.beats.count();
      boolean high = patient.pulse.get() > Patient.HIGH;
      sounds.cue(Sound.BEEP).gain(high ? 1 : 0.45).pitch(high ? 1.12 : 0.75).play();
    }
  }

  private void draw(Search search) {
    double strength = search.strength.get();
    card("rescue.finder", strength == 0 ? "rescue.no-signal" : turn(search), Theme.TEXT);
    float x = left + PADDING + DIAL;
    float y = top + HEIGHT / 2;
    canvas.colour(Theme.TRACK).arc(x, y, DIAL, 3, 0, (float) Math.TAU);
    canvas.colour(Theme.TEXT).triangle(x - 7, y - DIAL - 9, x + 7, y - DIAL - 9, x, y - DIAL + 3);
    int colour = search.centred() ? palette.good() : palette.goal();
    if (strength > 0) {
      float east = (float) Trig.sin(search.needle.get());
      float up = (float) Trig.cos(search.needle.get());
      float neckX = x + 16 * east;
      float neckY = y - 16 * up;
      canvas.colour(colour).line(x - 36 * east, y + 36 * up, neckX, neckY, 7);
      canvas.triangle(
          x + (DIAL - 5) * east,
          y - (DIAL - 5) * up,
          neckX + 14 * up,
          neckY + 14 * east,
          neckX - 14 * up,
          neckY - 14 * east);
    }
    float pitch = (WIDTH - WORDS - PADDING) / BARS;
    for (int i = 0; i < BARS; i++) {
      float tall = 8 + 1.6f * i;
      canvas.colour(strength * BARS > i ? colour : Theme.TRACK);
      canvas.rectangle(left + WORDS + i * pitch, top + HEIGHT - PADDING - tall, pitch - 5, tall, 2);
    }
  }

  private static String turn(Search search) {
    if (search.centred()) {
      return "rescue.signal-ahead";
    }
    return search.needle.get() < 0 ? "rescue.signal-left" : "rescue.signal-right";
  }

  /** The crests as they lie about the aircraft, which points up the card. */
  private void draw(Swell swell, double seconds) {
    int colour = swell.along() ? palette.good() : palette.caution();
    card("rescue.swell", swell.along() ? "rescue.swell-along" : "rescue.swell-across", colour);
    float x = left + PADDING + DIAL;
    float y = top + HEIGHT / 2;
    float east = (float) Trig.sin(swell.lie.get());
    float up = (float) Trig.cos(swell.lie.get());
    for (int i = -2; i < 2; i++) {
      float out = (float) (i + seconds / 3 % 1) * DIAL / 2;
      float half = (float) Math.sqrt(Math.max(0, DIAL * DIAL - out * out));
      float midX = x + out * up;
      float midY = y + out * east;
      canvas.colour(colour, 0.75f);
      canvas.line(midX - half * east, midY + half * up, midX + half * east, midY - half * up, 4);
    }
    canvas.colour(Theme.TRACK).arc(x, y, DIAL, 3, 0, (float) Math.TAU);
    canvas.colour(Theme.TEXT).line(x, y - 20, x, y + 20, 6);
    canvas.line(x - 24, y - 6, x + 24, y - 6, 7);
    canvas.line(x - 9, y + 18, x + 9, y + 18, 5);
  }

  private void draw(Patient patient) {
    double pulse = patient.pulse.get();
    boolean high = pulse > Patient.HIGH;
    int colour =
        pulse > Patient.CRITICAL ? palette.danger() : high ? palette.caution() : palette.good();
    card("rescue.pulse", high ? "rescue.pulse-high" : "rescue.pulse-steady", colour);
    canvas.colour(colour).align(Align.CENTRE).bold(true).size(56);
    canvas.number(pulse, left + PADDING + DIAL, top + HEIGHT / 2);
    float wide = (WIDTH - WORDS - PADDING) / TRACED_BEATS;
    float base = top + HEIGHT - PADDING - 8;
    float rolled = (float) (patient.beats.get() % 1);
    for (int i = 0; i < (TRACED_BEATS + 1) * PIECES; i++) {
      int beat = i / PIECES;
      int piece = i % PIECES;
      float from = Math.max(0, beat + beatAt[piece] - rolled);
      float to = Math.min(TRACED_BEATS, beat + beatAt[piece + 1] - rolled);
      if (from < to) {
        canvas.line(
            left + WORDS + from * wide,
            base - 22 * beatHeight[piece],
            left + WORDS + to * wide,
            base - 22 * beatHeight[piece + 1],
            3);
      }
    }
  }

  private void card(String name, String state, int colour) {
    left = -Overlay.side(canvas);
    top = overlay.stack(HEIGHT);
    float room = WIDTH - WORDS - PADDING;
    canvas.at(Anchor.TOP).colour(Theme.GLASS).rectangle(left, top, WIDTH, HEIGHT, Theme.RADIUS);
    canvas.colour(Theme.LABEL).align(Align.LEFT).bold(false).size(18).box(room, 1);
    canvas.text(name, left + WORDS, top + 26);
    canvas.colour(colour).bold(true).size(24).box(room, 1).text(state, left + WORDS, top + 56);
  }
}
