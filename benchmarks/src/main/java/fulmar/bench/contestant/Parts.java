package fulmar.bench.contestant;

import com.artemis.PooledComponent;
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

  static Matrix matrix(int i) {
    Matrix matrix = new Matrix();
    matrix.cells = Inputs.matrix(i);
    return matrix;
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

  /** A 4x4 matrix in one allocation, which is the quickest to insert. */
  @SuppressWarnings("MultiVariableDeclaration") // A line is a row of the matrix.
  public static final class Transform extends Part {
    float m00 = 1, m01, m02, m03;
    float m10, m11 = 1, m12, m13;
    float m20, m21, m22 = 1, m23;
    float m30, m31, m32, m33 = 1;
  }

  /** A 4x4 matrix as the kernel of {@code heavy} takes it. */
  public static final class Matrix extends Part {
    float[] cells = {};
  }

  /** {@link Position}, for Artemis to pool. */
  public static final class PooledPosition extends PooledComponent {
    float x;
    float y;
    float z;

    @Override
    protected void reset() {
      x = 0;
      y = 0;
      z = 0;
    }
  }

  /** {@link Velocity}, for Artemis to pool. */
  public static final class PooledVelocity extends PooledComponent {
    float x = 1;
    float y = 2;
    float z = 3;

    @Override
    protected void reset() {
      x = 1;
      y = 2;
      z = 3;
    }
  }

  /** {@link Datum}, for Artemis to pool. */
  public static final class PooledDatum extends PooledComponent {
    float value = 1;

    @Override
    protected void reset() {
      value = 1;
    }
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
