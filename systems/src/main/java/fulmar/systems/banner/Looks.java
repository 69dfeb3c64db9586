package fulmar.systems.banner;

import fulmar.assets.Content;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Image;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.text.Translations;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** The models of banner towing, as {@link Visible#MODEL} names them. */
final class Looks {
  private static final int KNOTS = 5;
  private static final Color CORD = Color.srgb(0xF2E6C8);
  private static final Color STRIPE = Color.srgb(0xE8321E);
  private static final int STRIPES = 6;
  private static final int PENNANTS = 12;

  final int rope;
  final int poles;
  final int loop;
  private final int blank;
  private final Map<Id, Integer> cloths = new HashMap<>();
  private final int[] knots = new int[KNOTS];

  Looks(Models models, Content content, Function<String, Image> signwriter) {
    rope = models.register(Id.base("banner-rope"), Looks::rope);
    poles = models.register(Id.base("banner-poles"), Looks::poles);
    loop = models.register(Id.base("banner-loop"), Looks::loop);
    blank = models.register(Id.base("banner"), () -> Cloth.sew(List.of()));
    Arrays.setAll(knots, i -> models.register(Id.base("onlookers-" + i), () -> Onlookers.knot(i)));
    Translations texts = content.translations();
    for (Id mission : content.missions().ids()) {
      String key = MissionSpec.textKey(mission, "banner");
      if (texts.has(key)) {
        Stream<String> words = Cloth.languages(texts).stream().map(it -> texts.in(it).text(key));
        var id = new Id(mission.mod(), "banner-of-" + mission.name());
        cloths.put(mission, models.register(id, () -> Cloth.sew(words.map(signwriter).toList())));
      }
    }
  }

  int cloth(Id mission) {
    return cloths.getOrDefault(mission, blank);
  }

  int knot(int index) {
    return knots[index * 3 % KNOTS];
  }

  /** Runs back from the origin, to a grapple. */
  private static Model rope() {
    float end = (float) Tow.ROPE;
    var mesh = new MeshBuilder().color(CORD).cylinder(v(0, 0, 0), 0.035f, v(0, 0, end), 0.05f, 6);
    mesh.color(STRIPE).sphere(v(0, 0, end), 0.16f, 8);
    for (int side = -1; side <= 1; side += 2) {
      mesh.cylinder(v(0, 0, end), 0.05f, v(0.35f * side, 0, end - 0.45f), 0.02f, 6);
      mesh.cylinder(v(0, 0, end), 0.05f, v(0, 0.35f * side, end - 0.45f), 0.02f, 6);
    }
    return Model.of("banner-rope", mesh.build(), Material.matte(Color.WHITE));
  }

  /** Each stands on a drum, which floats it if it is at sea. */
  private static Model poles() {
    var mesh = new MeshBuilder();
    float stripe = (float) Snatch.LOOP / STRIPES;
    for (int side = -1; side <= 1; side += 2) {
      float x = side * (float) Snatch.WIDTH / 2;
      mesh.color(STRIPE).cylinder(v(x, -1.5f, 0), 1.1f, v(x, 0.7f, 0), 1.1f, 14);
      for (int i = 0; i < STRIPES; i++) {
        mesh.color(i % 2 == 0 ? Color.WHITE : STRIPE);
        mesh.cylinder(v(x, i * stripe, 0), 0.28f, v(x, (i + 1) * stripe, 0), 0.28f, 10);
      }
    }
    return Model.of("banner-poles", mesh.build(), Material.glow(Color.grey(0.8f), 0.3f));
  }

  /** It is strung between the poles with pennants on it, and leads down to the banner. */
  private static Model loop() {
    float half = (float) Snatch.WIDTH / 2;
    float top = (float) Snatch.LOOP;
    var mesh = new MeshBuilder().color(CORD);
    mesh.cylinder(v(-half, top, 0), 0.09f, v(half, top, 0), 0.09f, 6);
    mesh.cylinder(v(-half, top, 0), 0.05f, v(0, 0.7f, 0), 0.05f, 6);
    mesh.cylinder(v(half, top, 0), 0.05f, v(0, 0.7f, 0), 0.05f, 6);
    for (int i = 0; i < PENNANTS; i++) {
      float x = half * ((2f * i + 1) / PENNANTS - 1);
      mesh.color(i % 2 == 0 ? STRIPE : Color.WHITE);
      mesh.face(v(x - 0.7f, top, 0), v(x, top - 1.5f, 0), v(x + 0.7f, top, 0));
      mesh.face(v(x + 0.7f, top, 0), v(x, top - 1.5f, 0), v(x - 0.7f, top, 0));
    }
    return Model.of("banner-loop", mesh.build(), Material.glow(Color.grey(0.8f), 0.3f));
  }

  private static Vector3f v(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }
}
