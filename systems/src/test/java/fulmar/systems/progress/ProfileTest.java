package fulmar.systems.progress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import org.junit.jupiter.api.Test;

class ProfileTest {
  private static final Id TEAL = Id.base("teal");

  private final Profile profile = new Profile();

  @Test
  void whatIsRefusedChangesNothing() {
    profile.earn(100, 2);
    Career before = profile.career();
    assertFalse(profile.buy(TEAL, 100, 3));
    assertFalse(profile.buy(Career.FIRST_AIRCRAFT, 1, 0));
    assertFalse(profile.spend(101, 0));
    assertThrows(IllegalArgumentException.class, () -> profile.collect(TEAL, 5, -1));
    assertThrows(IllegalArgumentException.class, () -> profile.complete(TEAL, 3, Double.NaN));
    assertEquals(before, profile.career());

    assertTrue(profile.buy(TEAL, 0, 2) && profile.owns(TEAL));
    assertEquals(0, profile.stars());
    profile.earn(Long.MAX_VALUE, 0);
    assertEquals(Profile.MOST, profile.coins());
  }

  @Test
  void aMissionPaysStarsOnlyForImprovementAndKeepsItsBestTime() {
    Id circuit = Id.base("circuit");
    assertEquals(2, profile.complete(circuit, 2, 200));
    assertEquals(0, profile.complete(circuit, 1, 150));
    assertEquals(1, profile.complete(circuit, 3, 300));
    assertEquals(new MissionResult(3, 150), profile.mission(circuit));
    assertEquals(3, profile.stars());
  }

  @Test
  void aPluginsStateFollowsTheProfileAndOnlyARealChangeCounts() {
    SavedState state = profile.state(Id.parse("airshow:programme"));
    state.set("loops", 3);
    int changes = profile.changes();
    state.set("loops", 3);
    assertEquals(changes, profile.changes());

    Career first = profile.career();
    profile.load(Career.begin("Other"));
    assertEquals(-1, state.number("loops", -1));
    profile.load(first);
    assertEquals(3, state.number("loops", -1));
  }
}
