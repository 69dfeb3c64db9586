package fulmar.systems.traffic;

import java.util.List;

/** An aircraft's round of fields. */
record Service(Kind kind, List<Field> stops) {
  Field stop(int index) {
    return stops.get(index % stops.size());
  }

  int after(int index) {
    return (index + 1) % stops.size();
  }
}
