package fulmar.ecs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random operations on a world and on a naive model of one must agree. */
class ModelPropertyTest {
  private static final class Thing {
    Integer value;
    Double volts;
    Toys.Name name;
    Toys.Score score;
    boolean tagged;
    boolean placed;
    long parent;

    Thing copy() {
      Thing copy = new Thing();
      copy.value = value;
      copy.volts = volts;
      copy.name = name;
      copy.score = score;
      copy.tagged = tagged;
      copy.placed = placed;
      copy.parent = parent;
      return copy;
    }
  }

  private Map<Long, Thing> model = new LinkedHashMap<>();
  private final List<Long> dead = new ArrayList<>();
  private final List<Consumer<Editor>> deferred = new ArrayList<>();
  private Random random;
  private World world;

  @Property(tries = 40, seed = "1")
  void aWorldAgreesWithANaiveModel(@ForAll long seed) {
    random = new Random(seed);
    model.clear();
    dead.clear();
    App app = new App().threads(1);
    app.system(
        "test:apply",
        Phase.SIMULATE,
        access -> {
          Commands commands = access.commands();
          return _ -> deferred.forEach(change -> change.accept(commands));
        });
    try (World started = app.start()) {
      world = started;
      for (int step = 0; step < (Boolean.getBoolean("fulmar.full") ? 1200 : 300); step++) {
        operate();
        if (step % 50 == 49) {
          compare();
        }
      }
    }
  }

  private void operate() {
    int choice = random.nextInt(100);
    if (model.isEmpty() || choice < 15) {
      model.put(world.spawn(Toys.EMPTY), new Thing());
    } else if (choice < 18) {
      spawnMany(random.nextInt(10) == 0 ? 9000 : random.nextInt(300));
    } else if (choice < 20) {
      despawn(model.keySet().stream().limit(random.nextInt(model.size() + 1)).toList());
    } else if (choice < 21) {
      rewind();
    } else {
      change(any(), random.nextInt(11));
    }
  }

  private void spawnMany(int count) {
    Prefab prefab = Toys.COUNTER.with(Toys.PLACE).set(Toys.VOLTS, 9).put(new Toys.Name("many"));
    int[] next = {0};
    long[] spawned =
        world.spawn(
            prefab,
            count,
            selection -> {
              var value = selection.writes(Toys.VALUE);
              return Toys.each(i -> value.set(i, next[0]++));
            });
    for (int i = 0; i < count; i++) {
      Thing thing = new Thing();
      thing.value = i;
      thing.volts = 9.0;
      thing.placed = true;
      thing.name = new Toys.Name("many");
      assertNull(model.put(spawned[i], thing));
    }
  }

  private void change(long entity, int kind) {
    Thing thing = model.get(entity);
    int number = random.nextInt(1000);
    switch (kind) {
      case 0 -> {
        thing.value = number;
        edit(
            editor -> {
              editor.add(entity, Toys.NUMBER);
              editor.set(entity, Toys.VALUE, number);
            });
      }
      case 1 -> {
        thing.value = null;
        edit(editor -> editor.remove(entity, Toys.NUMBER));
      }
      case 2 -> {
        thing.volts = thing.volts == null ? 1.5 : thing.volts;
        edit(editor -> editor.add(entity, Toys.CHARGE));
      }
      case 3 -> {
        thing.volts = null;
        edit(editor -> editor.remove(entity, Toys.CHARGE));
      }
      case 4 -> {
        thing.name = new Toys.Name("n" + number);
        edit(editor -> editor.put(entity, thing.name));
      }
      case 5 -> {
        thing.name = null;
        edit(editor -> editor.remove(entity, Toys.Name.class));
      }
      case 6 -> {
        thing.score = new Toys.Score(number);
        edit(editor -> editor.put(entity, thing.score));
      }
      case 7 -> {
        thing.tagged = !thing.tagged;
        edit(
            thing.tagged
                ? editor -> editor.add(entity, Toys.TAG)
                : editor -> editor.remove(entity, Toys.TAG));
      }
      case 8 -> adopt(entity, random.nextInt(5) == 0 ? Entity.NONE : any());
      case 9 -> chargeTheUntagged();
      default -> despawn(List.of(entity));
    }
  }

  private void adopt(long child, long parent) {
    if (descends(parent, Set.of(child))) {
      Toys.assertFails(() -> world.setParent(child, parent), "own ancestor");
    } else {
      model.get(child).parent = parent;
      edit(editor -> editor.setParent(child, parent));
    }
  }

  private void chargeTheUntagged() {
    Query query = world.query();
    var volts = query.writes(Toys.VOLTS);
    var value = query.reads(Toys.VALUE);
    query.without(Toys.TAG);
    query.forEach(Toys.each(i -> volts.set(i, volts.get(i) + value.get(i))));
    model.values().stream()
        .filter(t -> t.volts != null && t.value != null && !t.tagged)
        .forEach(t -> t.volts += t.value);
  }

  private void despawn(List<Long> victims) {
    Set<Long> roots = new HashSet<>(victims);
    List<Long> gone = model.keySet().stream().filter(entity -> descends(entity, roots)).toList();
    edit(
        editor ->
            victims.stream()
                .filter(victim -> editor instanceof Commands || world.isAlive(victim))
                .forEach(editor::despawn));
    gone.forEach(model::remove);
    dead.addAll(gone);
  }

  private void rewind() {
    Snapshot snapshot = Snapshot.fromBytes(world.snapshot().toBytes());
    long hash = world.stateHash();
    Map<Long, Thing> kept = new LinkedHashMap<>();
    model.forEach((entity, thing) -> kept.put(entity, thing.copy()));
    int deaths = dead.size();
    for (int i = 0; i < 10; i++) {
      operate();
    }
    world.restore(snapshot);
    model = kept;
    dead.subList(deaths, dead.size()).clear();
    assertEquals(hash, world.stateHash());
  }

  private void edit(Consumer<Editor> change) {
    if (random.nextBoolean()) {
      change.accept(world);
    } else {
      deferred.add(change);
      world.tick();
      deferred.clear();
    }
  }

  private boolean descends(long entity, Set<Long> roots) {
    return entity != Entity.NONE
        && (roots.contains(entity) || descends(model.get(entity).parent, roots));
  }

  private long any() {
    return model.keySet().stream()
        .skip(random.nextInt(Math.min(model.size(), 40)))
        .findFirst()
        .orElseThrow();
  }

  private void compare() {
    assertEquals(model.size(), world.entityCount());
    dead.forEach(entity -> assertFalse(world.isAlive(entity)));
    model.forEach(
        (entity, thing) -> {
          assertEquals(
              thing.value, world.has(entity, Toys.NUMBER) ? world.get(entity, Toys.VALUE) : null);
          assertEquals(
              thing.volts, world.has(entity, Toys.CHARGE) ? world.get(entity, Toys.VOLTS) : null);
          assertEquals(
              thing.name,
              world.has(entity, Toys.Name.class) ? world.get(entity, Toys.Name.class) : null);
          assertEquals(thing.parent, world.parentOf(entity));
        });
    assertEquals(modelled(thing -> thing.name), world.objects(Toys.Name.class));
    assertEquals(modelled(thing -> thing.score), world.objects(Toys.Score.class));
    assertSelects(
        t -> t.tagged && t.value == null,
        q -> {
          q.with(Toys.TAG);
          q.without(Toys.NUMBER);
        });
    assertSelects(
        t -> t.volts != null && t.name != null,
        q -> {
          q.with(Toys.CHARGE);
          q.with(Toys.Name.class);
        });
    assertSelects(
        t -> t.placed && t.volts == null,
        q -> {
          q.with(Toys.PLACE);
          q.without(Toys.CHARGE);
        });

    Query query = world.query();
    var names = query.objects(Toys.Name.class);
    var charged = query.optional(Toys.CHARGE);
    var volts = query.reads(Toys.VOLTS);
    query.forEach(
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            assertEquals(model.get(rows.entity(i)).name, names.get(i));
            assertEquals(model.get(rows.entity(i)).volts, charged.has(i) ? volts.get(i) : null);
          }
        });
  }

  private Map<Long, Object> modelled(Function<Thing, Object> part) {
    return model.entrySet().stream()
        .filter(e -> part.apply(e.getValue()) != null)
        .collect(Collectors.toMap(Map.Entry::getKey, e -> part.apply(e.getValue())));
  }

  private void assertSelects(Predicate<Thing> wanted, Consumer<Query> declare) {
    Query query = world.query();
    declare.accept(query);
    assertEquals(
        model.keySet().stream().filter(entity -> wanted.test(model.get(entity))).sorted().toList(),
        Toys.entities(query).stream().sorted().toList());
  }
}
