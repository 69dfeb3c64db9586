package fulmar.systems.passengers;

import fulmar.ecs.Access;
import fulmar.systems.mission.internal.StepCard;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Overlay;
import fulmar.systems.present.Theme;

/** Draws the row of passengers, who lean in a turn and sink under g, and what one of them says. */
final class PartyCard extends StepCard<Party> {
  private static final float CARD_WIDTH = 372;
  private static final float HEIGHT = 128;
  private static final float BUBBLE = 34;
  private static final float PITCH = 59;

  // Canvas units that a head moves for a radian of bank, for a g, and in a cheer.
  private static final float LEAN = 10;
  private static final float SAG = 9;
  private static final float HOP = 5;

  private static final double POOR_COMFORT = 0.6;

  private final Overlay overlay;

  PartyCard(Access access) {
    super(access, Party.class);
    overlay = access.writesResource(Overlay.class);
  }

  @Override
  protected void draw(Party party) {
    double now = run.seconds();
    float left = -Overlay.side(canvas);
    float top = overlay.stack(HEIGHT);
    canvas
        .at(Anchor.TOP)
        .colour(Theme.GLASS)
        .rectangle(left, top, CARD_WIDTH, HEIGHT, Theme.RADIUS);
    float first = left + (CARD_WIDTH - PITCH * (party.faces() - 1)) / 2;
    for (int seat = 0; seat < party.faces(); seat++) {
      Mood mood = party.mood(seat, now);
      float hop = mood == Mood.CHEERING ? HOP * (float) Math.abs(Math.sin(7 * now + seat)) : 0;
      float shake = mood == Mood.FRIGHTENED ? (float) Math.sin(40 * now + 2 * seat) : 0;
      float x = first + seat * PITCH;
      float sag = SAG * Math.clamp(party.load() - 1, -0.8f, 1);
      Face.shoulders(canvas, seat, mood, x, top + HEIGHT - 4);
      Face.head(
          canvas,
          seat,
          mood,
          party.nausea(seat),
          x + shake - LEAN * party.bank(),
          top + 82 + sag - hop);
    }
    int speaker = party.speaker(now);
    if (speaker >= 0) {
      bubble(party.words(), left, first + speaker * PITCH, top + 6);
    } else {
      heading(party, left, top + 24);
    }
  }

  private void heading(Party party, float left, float y) {
    canvas.colour(Theme.LABEL).size(Theme.LABEL_SIZE).box(CARD_WIDTH / 2 - 20, 1);
    canvas.arg(party.count).text("passengers.aboard", left + 18, y);
    canvas.colour(party.comfort() < POOR_COMFORT ? palette().caution() : palette().good());
    canvas.align(Align.RIGHT).bold(true).arg(100 * party.comfort());
    canvas.text("passengers.comfort", left + CARD_WIDTH - 18, y);
  }

  private void bubble(String words, float left, float x, float y) {
    float foot = y + BUBBLE - 1;
    canvas.colour(Theme.TEXT).triangle(x, foot + 12, x - 9, foot, x + 9, foot);
    canvas.rectangle(left + 6, y, CARD_WIDTH - 12, BUBBLE, 13);
    canvas.colour(Theme.INK).align(Align.CENTRE).bold(false).size(19).box(CARD_WIDTH - 24, 1);
    canvas.text(words, left + CARD_WIDTH / 2, y + BUBBLE / 2);
  }
}
