package fulmar.systems.mission;

import fulmar.ecs.Entity;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** All that a mission's steps remember, in the order in which they asked for it. */
final class Memory {
  private final List<Variable> variables = new ArrayList<>();
  private final List<Handle> handles = new ArrayList<>();
  private final List<float[]> arrays = new ArrayList<>();

  <V extends Variable> V keep(V variable) {
    variables.add(variable);
    return variable;
  }

  Handle handle() {
    handles.add(new Handle());
    return handles.getLast();
  }

  float[] floats(int count) {
    arrays.add(new float[count]);
    return arrays.getLast();
  }

  void wipe() {
    variables.forEach(variable -> variable.set(0));
    handles.forEach(handle -> handle.set(Entity.NONE));
    arrays.forEach(array -> Arrays.fill(array, 0));
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(size());
    for (Variable variable : variables) {
      out.writeDouble(variable.get());
    }
    for (Handle handle : handles) {
      out.writeLong(handle.get());
    }
    for (float[] array : arrays) {
      for (float value : array) {
        out.writeFloat(value);
      }
    }
  }

  void read(DataInput in) throws IOException {
    if (in.readInt() != size()) {
      throw new IOException("The mission's file has changed.");
    }
    for (Variable variable : variables) {
      variable.set(in.readDouble());
    }
    for (Handle handle : handles) {
      handle.set(in.readLong());
    }
    for (float[] array : arrays) {
      for (int i = 0; i < array.length; i++) {
        array[i] = in.readFloat();
      }
    }
  }

  private int size() {
    return variables.size() + handles.size() + arrays.stream().mapToInt(a -> a.length).sum();
  }
}
