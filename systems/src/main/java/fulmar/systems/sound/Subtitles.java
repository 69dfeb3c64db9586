package fulmar.systems.sound;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Session;
import fulmar.systems.present.SoundChannel;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Theme;
import fulmar.systems.present.internal.Sounding;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import fulmar.systems.sound.internal.Ear;
import java.util.Arrays;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The system that writes what is heard, with an arrow to a sound at one side. It takes no notice of
 * the volumes, since it is for those who cannot hear. A line keeps its row while it shows.
 */
final class Subtitles implements Body {
  private static final int ROWS = 3;
  private static final int REMEMBERED = 32;

  // Canvas units: of the lowest row above the bottom of the screen, and between rows.
  private static final float BOTTOM = 295;
  private static final float OVER_PROMPT = 110;
  private static final float ROW = 44;
  private static final float WIDTH = 420;

  private static final double SHOWN_SECONDS = 2.5;
  private static final double FADE_SECONDS = 0.3;

  /** Background that goes on, such as surf, is told again only after so many seconds. */
  private static final double REPEAT_SECONDS = 30;

  /** The least gain at the ear that is told. */
  private static final double AUDIBLE = 0.03;

  /** Background is not told if it is less than this share of the loudest engine. */
  private static final double MASKED = 0.15;

  /** The sine of the angle from ahead beyond which a sound is at one side. */
  private static final double ASIDE = 0.5;

  private static final class Caption {
    String key = "";
    double since = Double.NEGATIVE_INFINITY;
    double until = Double.NEGATIVE_INFINITY;
    boolean background;
    int side;
  }

  private final Sounds sounds;
  private final Ear ear;
  private final Run run;
  private final Settings settings;
  private final Session session;
  private final Canvas canvas;
  private final Caption[] known = new Caption[REMEMBERED];
  private final @Nullable Caption[] lines = new Caption[ROWS];
  private final Vector3d offset = new Vector3d();
  private double now;

  Subtitles(Access access) {
    sounds = access.writesResource(Sounds.class);
    ear = access.resource(Ear.class);
    run = access.resource(Run.class);
    settings = access.resource(Settings.class);
    session = access.resource(Session.class);
    canvas = access.writesResource(Canvas.class);
    Arrays.setAll(known, _ -> new Caption());
  }

  @Override
  public void run(Rows rows) {
    if (!settings.get(GameSettings.SUBTITLES) || session.paused() || session.frozen()) {
      return;
    }
    now += session.frameSeconds();
    for (int row = 0; row < ROWS; row++) {
      Caption line = lines[row];
      lines[row] = line != null && line.until > now ? line : null;
    }
    double din = 0;
    for (int i = 0; i < sounds.count(); i++) {
      Sounding sound = sounds.get(i);
      if (sound.sounds() && SoundChannel.ALL.get(sound.channel) == SoundChannel.ENGINES) {
        din = Math.max(din, ear.loudness(sound));
      }
    }
    for (int i = 0; i < sounds.count(); i++) {
      Sounding sound = sounds.get(i);
      // A loop that a later system asks for is still in the list from the last frame.
      if (sound.serial != 0 && !sound.subtitle.isEmpty()) {
        hear(sound, din);
      }
    }
    for (int row = 0; row < ROWS; row++) {
      Caption line = lines[row];
      if (line != null) {
        draw(line, row);
      }
    }
  }

  private void hear(Sounding sound, double din) {
    SoundChannel channel = SoundChannel.ALL.get(sound.channel);
    boolean background =
        channel == SoundChannel.AMBIENCE || (sound.loops && channel == SoundChannel.ENGINES);
    boolean begins = sound.loops || sound.played <= session.frameSeconds() * sound.pitch;
    if (!begins || ear.loudness(sound) < Math.max(AUDIBLE, background ? MASKED * din : 0)) {
      return;
    }
    Caption caption = caption(sound.subtitle);
    boolean showing = caption.until > now;
    double rest = sound.loops ? REPEAT_SECONDS : SHOWN_SECONDS;
    if (background && now < caption.until + rest) {
      return;
    }
    caption.background = background;
    if (showing || seat(caption)) {
      caption.since = showing ? caption.since : now;
      caption.until = now + (sound.loops && !background ? SHOWN_SECONDS / 2 : SHOWN_SECONDS);
      caption.side = side(sound);
    }
  }

  /** The one with a key, or else the longest unused, made new. */
  private Caption caption(String key) {
    Caption oldest = known[0];
    for (Caption caption : known) {
      if (caption.key.equals(key)) {
        return caption;
      }
      oldest = caption.until < oldest.until ? caption : oldest;
    }
    oldest.key = key;
    oldest.until = Double.NEGATIVE_INFINITY;
    return oldest;
  }

  /** Gives it a free row, or else, unless it is background itself, one that has background. */
  private boolean seat(Caption caption) {
    for (int pass = 0; pass < (caption.background ? 1 : 2); pass++) {
      for (int row = 0; row < ROWS; row++) {
        Caption line = lines[row];
        if (line == null || (pass == 1 && line.background)) {
          if (line != null) {
            line.until = now;
          }
          lines[row] = caption;
          return true;
        }
      }
    }
    return false;
  }

  private int side(Sounding sound) {
    if (!sound.placed) {
      return 0;
    }
    ear.orientation().transformInverse(sound.position.sub(ear.position(), offset));
    boolean aside = Math.abs(offset.x) > ASIDE * offset.length() && offset.length() > 5;
    return aside ? (int) Math.signum(offset.x) : 0;
  }

  private void draw(Caption line, int row) {
    float opacity = (float) Math.min(1, (line.until - now) / FADE_SECONDS);
    int plate = (Theme.GLASS & ~0xFF) | Math.round((Theme.GLASS & 0xFF) * opacity);
    canvas.at(Anchor.BOTTOM).align(Align.CENTRE).size(21).box(WIDTH, 1).plate(plate);
    canvas.colour(line.background ? Theme.LABEL : Theme.TEXT, opacity).arg(line.key);
    String frame =
        line.side == 0 ? "subtitle.ahead" : line.side < 0 ? "subtitle.left" : "subtitle.right";
    canvas.text(frame, 0, -BOTTOM - (run.underWay() ? OVER_PROMPT : 0) - row * ROW);
  }
}
