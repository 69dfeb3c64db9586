package fulmar.assets.content;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The definitions of one kind, in a fixed order. An index is a compact stand-in for an id while the
 * game runs; it changes with the set of mods, so saves keep ids.
 *
 * @param <T> the type of definition
 */
public final class Catalog<T> {
  private final String noun;
  private final List<Id> ids;
  private final List<T> values;
  private final Map<String, Integer> indices = new HashMap<>();

  private Catalog(String noun, SequencedMap<Id, T> definitions) {
    this.noun = noun;
    this.ids = List.copyOf(definitions.keySet());
    this.values = List.copyOf(definitions.values());
    for (Id id : ids) {
      indices.put(id.qualified(), indices.size());
    }
  }

  /** Wraps definitions made in code; {@code noun} names one of them in errors, as "airport". */
  public static <T> Catalog<T> of(String noun, SequencedMap<Id, T> definitions) {
    return new Catalog<>(noun, definitions);
  }

  /** Wraps definitions that know their ids, in the order given. */
  public static <T> Catalog<T> of(String noun, List<T> definitions, Function<T, Id> id) {
    var byId = new LinkedHashMap<Id, T>();
    definitions.forEach(definition -> byId.put(id.apply(definition), definition));
    return new Catalog<>(noun, byId);
  }

  /**
   * Reads one definition from each TOML file in a folder of every mod.
   *
   * @param folder the folder within each mod, such as "missions"
   * @param noun what errors call one definition, such as "mission"
   * @throws ContentException with the problems of all the files
   */
  public static <T> Catalog<T> load(
      Mods mods, String folder, String noun, BiFunction<Id, Table, T> reader) {
    SequencedMap<Id, T> definitions = new LinkedHashMap<>();
    List<Problem> problems = new ArrayList<>();
    for (ContentFile file : mods.files(folder)) {
      try {
        definitions.put(file.id(), file.read(table -> reader.apply(file.id(), table)));
      } catch (ContentException e) {
        problems.addAll(e.problems());
      }
    }
    if (!problems.isEmpty()) {
      throw new ContentException(problems);
    }
    return new Catalog<>(noun, definitions);
  }

  /** Returns the number of definitions. */
  public int size() {
    return ids.size();
  }

  /** Returns the ids, in index order. */
  public List<Id> ids() {
    return ids;
  }

  /** Returns the definitions, in index order. */
  public List<T> values() {
    return values;
  }

  /** Returns the definition at an index, without allocating. */
  public T get(int index) {
    return values.get(index);
  }

  /** Returns a definition, or throws {@link UnknownIdException}. */
  public T get(Id id) {
    return get(indexOf(id));
  }

  /** Returns the definition that a person named, or throws {@link UnknownIdException}. */
  public T get(String typed) {
    return get(resolve(typed));
  }

  /** Returns a definition, if there is one. */
  public Optional<T> find(Id id) {
    return Optional.ofNullable(indices.get(id.qualified())).map(values::get);
  }

  /** Returns an id's index, or throws {@link UnknownIdException}. */
  public int indexOf(Id id) {
    Integer index = indices.get(id.qualified());
    if (index == null) {
      throw new UnknownIdException(noun, id.toString(), ids);
    }
    return index;
  }

  /** Resolves an id typed outside any mod, or throws {@link UnknownIdException}. */
  public Id resolve(String typed) {
    return resolve(typed, Id.BASE_MOD);
  }

  /**
   * Resolves an id written in a mod's file: a bare one is sought in that mod, then in the base
   * game.
   *
   * @throws UnknownIdException if it matches nothing
   */
  public Id resolve(String typed, String ownMod) {
    String name =
        Normalizer.normalize(typed, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    for (String candidate : List.of(name, ownMod + ":" + name, Id.BASE_MOD + ":" + name)) {
      Integer index = indices.get(candidate);
      if (index != null) {
        return ids.get(index);
      }
    }
    throw new UnknownIdException(noun, typed, ids);
  }
}
