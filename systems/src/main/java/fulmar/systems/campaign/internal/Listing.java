package fulmar.systems.campaign.internal;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.text.Translations;
import fulmar.assets.world.Landscape;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.UnaryOperator;

/**
 * A mission as lists and maps show it. Its texts are translation keys, or empty if it lacks them.
 *
 * @param place the name of the feature that it starts from
 * @param found the name under which a profile notes that it has been found
 * @param act the name of its act; empty unless it is in the story
 * @param number its place in the story, from 1; 0 if it has none
 */
public record Listing(
    MissionSpec spec,
    String title,
    String briefing,
    String debrief,
    String place,
    String found,
    String act,
    int number,
    String aircraft) {

  /** Looks up a mission's texts. */
  public static Listing of(
      MissionSpec spec, Content content, Landscape landscape, String act, int number) {
    Translations texts = content.translations();
    UnaryOperator<String> own = name -> texts.has(spec.textKey(name)) ? spec.textKey(name) : "";
    String feature = spec.start().feature().name().toLowerCase(Locale.ROOT) + ".";
    String place = feature + spec.start().id().toString().replace(':', '.');
    return new Listing(
        spec,
        spec.textKey("title"),
        own.apply("briefing"),
        own.apply("debrief"),
        texts.has(place) ? place : nearestTown(spec, landscape),
        "found-" + spec.id().qualified(),
        act,
        number,
        content.aircraft().get(spec.aircraft()).name());
  }

  /** A start from a feature that has no name goes by that. */
  private static String nearestTown(MissionSpec spec, Landscape landscape) {
    return spec.start()
        .locate(landscape)
        .flatMap(
            start ->
                landscape.towns().values().stream()
                    .min(Comparator.comparingDouble(town -> start.distance(town.x(), town.z()))))
        .map(town -> "town." + town.id().toString().replace(':', '.'))
        .orElse(spec.start().id().name());
  }

  public Id id() {
    return spec.id();
  }

  public boolean isJob() {
    return spec.kind() == MissionSpec.Kind.JOB;
  }
}
