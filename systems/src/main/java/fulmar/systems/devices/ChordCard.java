package fulmar.systems.devices;

import fulmar.assets.Content;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Rows;
import fulmar.systems.devices.internal.Rig;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Binding;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Chord;
import fulmar.systems.present.Input;
import fulmar.systems.present.Theme;
import java.util.ArrayList;
import java.util.List;

/** The system that lists what a held button's chords do, so that none need be learnt. */
final class ChordCard implements Body {
  private static final float COLUMN = 380;
  private static final float ICON_WIDTH = 124;
  private static final float ROW = 44;
  private static final float PADDING = 26;

  /** Its foot is this far above the bottom: clear of the guide's line. */
  private static final float RAISED = 290;

  private final Input input;
  private final Rig rig;
  private final Canvas canvas;
  private final List<Verb> verbs;
  private final List<Verb> listed = new ArrayList<>(64);
  private final List<Binding> chords = new ArrayList<>(64);

  ChordCard(Access access) {
    input = access.resource(Input.class);
    rig = access.resource(Rig.class);
    canvas = access.writesResource(Canvas.class);
    verbs = Verb.all(input, access.resource(Content.class).translations());
  }

  @Override
  public void run(Rows rows) {
    if (rig.held == null) {
      return;
    }
    gather();
    if (listed.isEmpty()) {
      return;
    }
    int columns = listed.size() > 4 ? 2 : 1;
    int tall = Math.ceilDiv(listed.size(), columns);
    float left = -columns * COLUMN / 2;
    float top = -RAISED - tall * ROW - PADDING;
    canvas.at(Anchor.BOTTOM).colour(Theme.CARD);
    canvas.rectangle(
        left - PADDING,
        top - PADDING,
        columns * COLUMN + 2 * PADDING,
        tall * ROW + 2 * PADDING,
        Theme.RADIUS);
    for (int i = 0; i < listed.size(); i++) {
      Verb verb = listed.get(i);
      int column = i / tall;
      float x = left + column * COLUMN;
      float y = top + (i % tall + 0.5f) * ROW;
      boolean on = input.value(verb.action()) * verb.direction() > 0;
      canvas.colour(on ? Theme.ACCENT : Theme.TEXT).size(21).box(ICON_WIDTH, 1);
      canvas.control(chords.get(i), verb.direction(), x, y);
      verb.write(canvas.size(22).box(COLUMN - ICON_WIDTH - 20, 1), x + ICON_WIDTH + 8, y);
    }
  }

  private void gather() {
    listed.clear();
    chords.clear();
    for (int i = 0; i < verbs.size(); i++) {
      Verb verb = verbs.get(i);
      List<Binding> bindings = input.bindings(verb.action());
      for (int j = 0; j < bindings.size() && input.applies(verb.action().context()); j++) {
        Binding binding = bindings.get(j);
        if (binding.control() instanceof Chord chord
            && chord.held() == rig.held
            && binding.drives(verb.direction())) {
          listed.add(verb);
          chords.add(binding);
        }
      }
    }
  }
}
