package fulmar.render;

import fulmar.render.internal.device.Commands;
import fulmar.render.internal.device.Label;
import fulmar.render.internal.pass.FrameState;
import fulmar.render.internal.pass.Pass;
import fulmar.render.internal.pass.Tally;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The scene's passes, sorted by the steps that they take. */
final class Lineup {
  private record Member(Pass pass, Sections.Section section) {}

  /** A step's label, and those that take it. An array is walked with no iterator. */
  private static final class Turn {
    final Label label;
    final Member[] members;

    Turn(Label label, Member[] members) {
      this.label = label;
      this.members = members;
    }
  }

  private final Member[] all;
  private final Member[] readers;
  private final Map<Step, Turn> turns = new EnumMap<>(Step.class);

  Lineup(List<Pass> passes, Sections sections) {
    all =
        passes.stream()
            .map(pass -> new Member(pass, sections.get(pass.name())))
            .toArray(Member[]::new);
    for (Step step : Step.values()) {
      turns.put(step, new Turn(new Label(step.method), taking(step)));
    }
    readers = taking(Step.AFTER_SCENE, Step.WATER, Step.OVER_SCENE);
  }

  private Member[] taking(Step... steps) {
    return Stream.of(all)
        .filter(member -> Stream.of(steps).anyMatch(step -> step.isTakenBy(member.pass)))
        .toArray(Member[]::new);
  }

  List<Pass> passes() {
    return Stream.of(all).map(Member::pass).toList();
  }

  /** Has each pass take a step, and charges it for what it records. */
  void take(Step step, FrameState frame, Commands commands) {
    Turn turn = Objects.requireNonNull(turns.get(step));
    commands.enter(turn.label);
    for (Member member : turn.members) {
      if (step == Step.PREPARE || member.section.shown()) {
        member.section.enter(commands);
        step.take(member.pass, frame, 0, commands);
        member.section.leave(commands);
      }
    }
    commands.leave();
  }

  /** Has each pass draw into a cascade. The time is the shadows' own. */
  void castShadows(FrameState frame, int cascade, Commands commands) {
    for (Member member : Objects.requireNonNull(turns.get(Step.SHADOW)).members) {
      if (member.section.shown()) {
        member.section.enter(commands);
        Step.SHADOW.take(member.pass, frame, cascade, commands);
        commands.leave();
      }
    }
  }

  boolean readsScene(FrameState frame) {
    for (Member member : readers) {
      if (member.section.shown() && member.pass.readsScene(frame)) {
        return true;
      }
    }
    return false;
  }

  void count(Tally tally) {
    for (Member member : all) {
      if (member.section.shown()) {
        member.pass.count(tally);
      }
    }
  }
}
