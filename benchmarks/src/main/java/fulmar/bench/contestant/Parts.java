package fulmar.bench.contestant;

import fulmar.bench.workload.Inputs;
import java.util.List;

/**
 * The peers' components. One set serves all three: Artemis needs its base class, which has no
 * state, Ashley its marker interface, and Dominion nothing. Artemis makes them by reflection, so
 * they are public.
 */
public final class Parts {
  static final List<Class<? extends Part>> LETTERS =
      List.of(
          A.class, B.class, C.class, D.class, E.class, F.class, G.class, H.class, I.class, J.class,
          K.class, L.class, M.class, N.class, O.class, P.class, Q.class, R.class, S.class, T.class,
          U.class, V.class, W.class, X.class, Y.class, Z.class);

  private Parts() {}

  /** What all share. */
  public abstract static class Part extends com.artemis.Component
      implements com.badlogic.ashley.core.Component {}

  static Position position(int i) {
    Position position = new Position();
    position.x = i;
    return position;
  }

  static Datum datum(int i) {
    Datum datum = new Datum();
    datum.value = i;
    return datum;
  }

  static Transform transform(int i) {
    Transform transform = new Transform();
    transform.matrix = Inputs.matrix(i);
    return transform;
  }

  static Part letter(int i) {
    try {
      return LETTERS.get(i % Inputs.ARCHETYPES).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  static void move(Position position, Velocity velocity) {
    position.x += velocity.x * Inputs.DT;
    position.y += velocity.y * Inputs.DT;
    position.z += velocity.z * Inputs.DT;
  }

  static long digest(Position position) {
    return Inputs.digest(position.x, position.y, position.z);
  }

  /** Where it is. */
  public static final class Position extends Part {
    float x;
    float y;
    float z;
  }

  /** How it moves. */
  public static final class Velocity extends Part {
    float x = 1;
    float y = 2;
    float z = 3;
  }

  /** How it is turned. */
  public static final class Rotation extends Part {
    float x;
    float y;
    float z;
  }

  /** A 4x4 matrix. */
  public static final class Transform extends Part {
    float[] matrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
  }

  /** One float. */
  public static final class Datum extends Part {
    float value = 1;
  }

  /** The tag of an archetype. */
  public static final class A extends Part {}

  /** The tag of an archetype. */
  public static final class B extends Part {}

  /** The tag of an archetype. */
  public static final class C extends Part {}

  /** The tag of an archetype. */
  public static final class D extends Part {}

  /** The tag of an archetype. */
  public static final class E extends Part {}

  /** The tag of an archetype. */
  public static final class F extends Part {}

  /** The tag of an archetype. */
  public static final class G extends Part {}

  /** The tag of an archetype. */
  public static final class H extends Part {}

  /** The tag of an archetype. */
  public static final class I extends Part {}

  /** The tag of an archetype. */
  public static final class J extends Part {}

  /** The tag of an archetype. */
  public static final class K extends Part {}

  /** The tag of an archetype. */
  public static final class L extends Part {}

  /** The tag of an archetype. */
  public static final class M extends Part {}

  /** The tag of an archetype. */
  public static final class N extends Part {}

  /** The tag of an archetype. */
  public static final class O extends Part {}

  /** The tag of an archetype. */
  public static final class P extends Part {}

  /** The tag of an archetype. */
  public static final class Q extends Part {}

  /** The tag of an archetype. */
  public static final class R extends Part {}

  /** The tag of an archetype. */
  public static final class S extends Part {}

  /** The tag of an archetype. */
  public static final class T extends Part {}

  /** The tag of an archetype. */
  public static final class U extends Part {}

  /** The tag of an archetype. */
  public static final class V extends Part {}

  /** The tag of an archetype. */
  public static final class W extends Part {}

  /** The tag of an archetype. */
  public static final class X extends Part {}

  /** The tag of an archetype. */
  public static final class Y extends Part {}

  /** The tag of an archetype. */
  public static final class Z extends Part {}
}
