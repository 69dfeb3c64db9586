package fulmar.game.loop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Mods;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Progress.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressBarTest {
  private static final double FRAME = 1.0 / 60;

  /** The bar in each frame of a load whose steps take so many times their usual seconds. */
  private static List<Double> shares(List<Chore> chores, ToDoubleFunction<Chore> slowness) {
    var bar = new ProgressBar();
    List<Double> shares = new ArrayList<>(List.of(0.0));
    for (Chore chore : chores) {
      for (int frame = 0;
          frame * FRAME < chore.seconds() * slowness.applyAsDouble(chore);
          frame++) {
        shares.add(bar.advance(chore, FRAME));
      }
    }
    return shares;
  }

  private static List<Chore> chores(Step... steps) {
    boolean first = List.of(steps).contains(Step.TERRAIN);
    return Stream.concat(
            Stream.of(steps).map(step -> Loader.chore(step, first && step != Step.CACHE)),
            Stream.of(Loader.Errand.values()).map(errand -> Loader.chore(errand, first)))
        .toList();
  }

  @Test
  void itAlwaysRisesAndNeverJumpsWhicheverStepsAreSkippedOrSlow() {
    var random = new SplittableRandom(1);
    for (int load = 0; load < 200; load++) {
      var slowness = new HashMap<Chore, Double>();
      chores(Step.values())
          .forEach(
              each -> slowness.put(each, random.nextBoolean() ? 0 : random.nextDouble(0.2, 6)));
      List<Double> shares = shares(chores(Step.values()), slowness::get);
      for (int i = 1; i < shares.size(); i++) {
        double rise = shares.get(i) - shares.get(i - 1);
        assertTrue(rise > 0 && rise < 0.025 && shares.get(i) < 1, rise + " in load " + load);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0.4", "1", "3"})
  void itIsAboutHalfFullAtHalfTimeOnFastAndSlowMachinesWithOrWithoutACache(double slowness) {
    for (List<Chore> chores : List.of(chores(Step.values()), chores(Step.CACHE, Step.PROPS))) {
      // An empty cache is soon read.
      boolean empty = chores.contains(Loader.chore(Step.TERRAIN, true));
      List<Double> shares =
          shares(chores, each -> empty && each.equals(chores.getFirst()) ? slowness / 3 : slowness);
      assertEquals(0.5, shares.get(shares.size() / 2), 0.25);
      assertTrue(shares.getLast() > 0.7, "it ended at " + shares.getLast());
    }
  }

  @Test
  void everyStepHasAName() {
    Translations words = Translations.load(Mods.base());
    chores(Step.values()).forEach(chore -> assertTrue(words.has(chore.key()), chore.key()));
  }
}
