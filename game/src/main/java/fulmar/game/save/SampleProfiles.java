package fulmar.game.save;

import fulmar.assets.content.Id;
import fulmar.ecs.World;
import fulmar.systems.progress.Bookmark;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;
import fulmar.systems.saves.internal.Card;
import fulmar.systems.saves.internal.Desk;
import java.util.List;

/**
 * Made-up players for pictures of the profiles' screens, which must not depend on whose machine it
 * is.
 */
public final class SampleProfiles {
  private SampleProfiles() {}

  /** Lists them in a world that has no {@link Autosave}. */
  public static void list(World world) {
    Desk desk = world.resource(Desk.class);
    desk.cards =
        List.of(
            new Card("1", veteran(), Card.State.READY),
            new Card("2", Career.begin("Sam"), Card.State.READY),
            new Card("3", Career.begin("小飞"), Card.State.IN_USE));
    desk.current = "1";
  }

  private static Career veteran() {
    var profile = new Profile();
    profile.rename("Inés");
    profile.earn(12_450, 14);
    profile.complete(Id.base("circuit"), 3, 187);
    List.of("teal", "pipit", "swift").forEach(type -> profile.buy(Id.base(type), 0, 0));
    profile.log(new Totals(26_700, 86, 0.3));
    profile.setBookmark(
        new Bookmark(
            Id.base("teal"),
            Bookmark.Stance.FLYING,
            new Bookmark.Place(0, 300, 0, 0),
            Id.base("cairn-dock"),
            60,
            null,
            null,
            0,
            0,
            Id.base("fair"),
            true,
            "arcade"));
    return profile.career();
  }
}
