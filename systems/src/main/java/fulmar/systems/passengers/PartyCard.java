package fulmar.systems.passengers;

import fulmar.ecs.Access;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Overlay;
import fulmar.systems.mission.internal.StepCard;
import fulmar.systems.present.Theme;

/** Draws the row of passengers, who lean in a turn and sink under g, and what one of them says. */
final class PartyCard extends StepCard<Party> {
  private static final float CARD_WIDTH = 400;
  private static final float HEIGHT = 112;
  private static final float BUBBLE = 40;
  private static final float PITCH = 63;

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
    float top = overlay.stack(HEIGHT + BUBBLE + 10);
    canvas.at(Anchor.TOP).colour(Theme.GLASS).rectangle(left, top, CARD_WIDTH, HEIGHT, Theme.RADIUS);
    canvas.colour(Theme.LABEL).size(Theme.LABEL_SIZE).box(CARD_WIDTH / 2 - 20, 1);
    canvas.arg(party.count).text("passengers.aboard", left + 18, top + 19);
    canvas.colour(party.comfort() < POOR_COMFORT ? palette().caution() : palette().good());
    canvas.align(Align.RIGHT).bold(true).arg(100 * party.comfort());
    canvas.text("passengers.comfort", left + CARD_WIDTH - 18, top + 19);

    float first = left + (CARD_WIDTH - PITCH * (party.faces() - 1)) / 2;
    for (int seat = 0; seat < party.faces(); seat++) {
      Mood mood = party.mood(seat, now);
      float hop = mood == Mood.CHEERING ? HOP * (float) Math.abs(Math.sin(7 * now + seat)) : 0;
      float shake = mood == Mood.FRIGHTENED ? (float) Math.sin(40 * now + 2 * seat) : 0;
      float x = first + seat * PITCH;
      float sag = SAG * Math.clamp(party.load() - 1, -0.8f, 1);
      Face.shoulders(canvas, seat, mood, x, top + HEIGHT - 2);
      Face.head(
          canvas, seat, mood, party.nausea(seat), x + shake - LEAN * party.bank(), top + 69 + sag - hop);
    }
    int speaker = party.speaker(now);
    if (speaker >= 0) {
      bubble(party.words(), left, first + speaker * PITCH, top + HEIGHT);
    }
  }

  private void bubble(String words, float left, float x, float y) {
    canvas.colour(Theme.TEXT).triangle(x, y - 2, x - 10, y + 11, x + 10, y + 11);
    canvas.rectangle(left, y + 10, CARD_WIDTH, BUBBLE, 14);
    canvas.colour(Theme.INK).align(Align.CENTRE).bold(false).size(19).box(CARD_WIDTH - 24, 1);
    canvas.text(words, left + CARD_WIDTH / 2, y + 10 + BUBBLE / 2);
  }
}
