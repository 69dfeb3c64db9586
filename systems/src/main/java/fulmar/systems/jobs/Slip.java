package fulmar.systems.jobs;

import fulmar.assets.Content;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.mission.Errand;
import fulmar.systems.navigation.internal.Directory;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** A job as the board shows it, with its words looked up once. */
record Slip(
    Job job,
    Vector2dc start,
    String title,
    String client,
    String briefing,
    String aircraft,
    String destination,
    String weather) {

  static Slip of(Job job, Content content) {
    Id errand = job.errand().id();
    Runway main = job.from().runways().getFirst();
    return new Slip(
        job,
        new Vector2d(main.xAt(main.length() / 2, 0), main.zAt(main.length() / 2, 0)),
        Errand.textKey(errand, "title"),
        Errand.textKey(errand, "client"),
        Errand.textKey(errand, "briefing"),
        content.aircraft().get(job.aircraft()).name(),
        Directory.key(content.translations(), "airport.", job.to().id()),
        Directory.key(content.translations(), "weather.", job.weather()));
  }
}
