package fulmar.systems.sound;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.ObjectField;
import fulmar.ecs.Rows;
import fulmar.systems.mission.MissionState;
import fulmar.systems.present.Sounds;
import org.jspecify.annotations.Nullable;

/** The system that sounds a mission's news. */
final class Chimes implements Body {
  private final Sounds sounds;
  private final ObjectField.Reader<MissionState> states;
  private @Nullable MissionState told;

  Chimes(Access access) {
    sounds = access.writesResource(Sounds.class);
    states = access.objects(MissionState.class);
  }

  @Override
  public void run(Rows rows) {
    if (rows.count() == 0 || states.get(0).equals(told)) {
      return;
    }
    told = states.get(0);
    Sound sound =
        switch (told.news()) {
          case STARTED -> Sound.MISSION_START;
          case RING -> Sound.CHECKPOINT;
          case MISSED -> Sound.CAUTION;
          case COMPLETED -> Sound.MISSION_COMPLETE;
          case FAILED -> Sound.MISSION_FAILED;
        };
    sounds.play(sound);
  }
}
