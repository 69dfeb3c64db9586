package fulmar.systems.banner;

import fulmar.assets.Content;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatArrayField;
import fulmar.ecs.FloatField;
import fulmar.ecs.Rows;
import fulmar.systems.camera.Cameras;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.course.internal.Stagehand;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Visible;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.settings.Settings;
import java.util.List;

/** The system that ripples a banner, shows its words in the player's language, and frames it. */
final class Flutter implements Body {
  static final Component BANNER = Component.named("fulmar:banner");

  /** From 0, lying, to 1, flying. */
  static final FloatField STANDING = BANNER.floatField("standing", 0);

  // The wave that runs down it: its length in strips, its hertz, and radians at the far end.
  private static final double WAVELENGTH = 8;
  private static final double FREQUENCY = 2.1;
  private static final double SWAY = 0.3;

  // The chase camera's metres further back, and its radians round while the way ahead matters.
  private static final float STAND_OFF = 41;
  private static final float GLIMPSE = -0.2f;

  private final Run run;
  private final Cameras cameras;
  private final Settings settings;
  private final List<String> languages;
  private final FloatField.Reader standing;
  private final FloatArrayField.Writer channels;

  Flutter(Access access) {
    access.with(BANNER);
    standing = access.reads(STANDING);
    channels = access.writes(Visible.CHANNELS);
    run = access.resource(Run.class);
    cameras = access.writesResource(Cameras.class);
    settings = access.resource(Settings.class);
    languages = Cloth.languages(access.resource(Content.class).translations());
  }

  @Override
  public void run(Rows rows) {
    int spoken = Math.max(0, languages.indexOf(settings.get(GameSettings.LANGUAGE)));
    for (int row = 0; row < rows.count(); row++) {
      double before = 0;
      for (int strip = 0; strip < Cloth.STRIPS; strip++) {
        double phase = Math.TAU * (strip / WAVELENGTH - FREQUENCY * rows.shownSeconds());
        double angle = standing.get(row) * SWAY * strip / Cloth.STRIPS * Math.sin(phase);
        channels.set(row, strip, (float) (angle - before));
        before = angle;
      }
      for (int i = 0; i < languages.size(); i++) {
        channels.set(row, Cloth.STRIPS + i, i == spoken ? 0 : 1);
      }
    }
    Snatch snatch = Stagehand.first(run, Snatch.class);
    Tow.Stage stage = snatch == null ? Tow.Stage.FALLEN : snatch.tow.stage();
    if (snatch != null && (stage == Tow.Stage.TOWED || stage == Tow.Stage.FALLING)) {
      float from = (float) snatch.tow.watchedFrom.get();
      cameras.standOff(STAND_OFF, from == 0 ? GLIMPSE : from);
    } else if (stage == Tow.Stage.LAID_OUT) {
      cameras.lookDown(Marks.LOOK_DOWN);
    }
  }
}
