package fulmar.systems.objective;

import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.mission.Line;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.objective.internal.Cast;
import fulmar.systems.present.Sounds;
import org.jspecify.annotations.Nullable;

/** The system that sounds a mission's start, radio, notices, last seconds and end. */
final class Chimes implements Body {
  /** Seconds within which something has only just happened. A replay that leaps is past them. */
  private static final double JUST = 0.5;

  private final Run run;
  private final Cast cast;
  private final Sounds sounds;
  private Run.Status status = Run.Status.NONE;
  private long beganAt;
  private int notices;
  private @Nullable Line line;
  private double second = Double.NaN;

  Chimes(Access access) {
    run = access.resource(Run.class);
    cast = access.resource(Cast.class);
    sounds = access.writesResource(Sounds.class);
  }

  @Override
  public void run(Rows rows) {
    if (run.underWay() && run.seconds() == 0) {
      // It is held at its start, behind its briefing.
      status = Run.Status.NONE;
      line = null;
      return;
    }
    boolean begun = status != Run.Status.UNDER_WAY || beganAt != run.beganAt();
    if (run.underWay() && begun && run.seconds() < JUST) {
      sounds.play(Sound.MISSION_START);
    } else if (status == Run.Status.UNDER_WAY && !sounds.leapt()) {
      ending();
    }
    status = run.status();
    beganAt = run.beganAt();
    radio(run.radio());
    double left = Math.ceil(run.objective().countdown());
    if (left < second && left > 0 && left <= TaskCard.URGENT_SECONDS) {
      sounds.play(Sound.COUNTDOWN);
    }
    second = left;
  }

  private void ending() {
    if (run.status() == Run.Status.COMPLETED) {
      sounds.play(Sound.MISSION_COMPLETE);
    } else if (run.status() == Run.Status.FAILED) {
      sounds.play(Sound.MISSION_FAILED);
    }
  }

  private void radio(Radio radio) {
    if (radio.notices() > notices && radio.noticeSeconds() < JUST && run.underWay()) {
      Sound chime =
          switch (radio.tone()) {
            case GOOD -> Sound.CHECKPOINT;
            case BAD -> Sound.CAUTION;
            case PLAIN -> Sound.COUNTDOWN;
          };
      // The notice is on the screen already.
      sounds.cue(chime).subtitle("").play();
    }
    notices = radio.notices();
    Line now = radio.line();
    if (now != null && !now.equals(line) && radio.lineSeconds() < JUST) {
      sounds.cue(Sound.RADIO).pitch(cast.get(now.speaker()).voice()).play();
    }
    line = now;
  }
}
