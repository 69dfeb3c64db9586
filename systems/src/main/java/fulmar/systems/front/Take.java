package fulmar.systems.front;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.world.Viewpoint;
import java.util.List;

/**
 * One shot of the film behind the title: an aircraft that flies on from a view, at the view's hour.
 *
 * @param round degrees from behind the aircraft, towards its right, at which the camera begins
 * @param sweep degrees that the camera goes on round during the take
 * @param above degrees by which the camera looks down
 */
record Take(Id view, Id aircraft, float round, float sweep, float above) {
  private static final List<Take> ALL =
      List.of(
          of("port-aloe", "teal", -30, 18, 3),
          of("bracken-city", "kestrel", 30, -20, 5),
          of("cairn-fjord", "merlin", -32, 18, 6),
          of("aloe-lighthouse", "wren", -34, 22, 4),
          of("above-clouds", "swan", 140, -24, 8),
          of("saltvik", "puffin", -30, 18, 4));

  private static Take of(String view, String aircraft, float round, float sweep, float above) {
    return new Take(Id.base(view), Id.base(aircraft), round, sweep, above);
  }

  /** Those whose view and aircraft the content has. */
  static List<Take> in(Content content) {
    return ALL.stream()
        .filter(take -> content.world().views().find(take.view).isPresent())
        .filter(take -> content.aircraft().find(take.aircraft).isPresent())
        .toList();
  }

  Viewpoint place(Content content) {
    return content.world().views().get(view);
  }
}
