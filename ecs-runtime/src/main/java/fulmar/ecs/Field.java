package fulmar.ecs;

/** One value of a component or an event. Each field is stored as a column of its own. */
public abstract sealed class Field
    permits FloatField,
        DoubleField,
        IntField,
        LongField,
        EntityField,
        Vec3Field,
        Vec3dField,
        QuatField,
        FloatArrayField,
        ObjectField {
  /** The type of a column's array. */
  enum Kind {
    FLOAT(4),
    DOUBLE(8),
    INT(4),
    LONG(8),
    OBJECT(4);

    final int bytes;

    Kind(int bytes) {
      this.bytes = bytes;
    }
  }

  final Kind kind;
  final int position;

  /** The bits of each number's first value. */
  final long[] initial;

  private final Schema schema;
  private final String name;

  Field(Schema schema, String name, Kind kind, long... initial) {
    this.schema = schema;
    this.name = name;
    this.kind = kind;
    this.initial = initial;
    this.position = schema.fields().size();
  }

  /** The component or event that this belongs to. */
  public final Schema schema() {
    return schema;
  }

  /** The name within the schema. */
  public final String name() {
    return name;
  }

  /** How many numbers it holds in each row. */
  public final int width() {
    return initial.length;
  }

  @Override
  public final String toString() {
    return kind == Kind.OBJECT ? schema.name() : schema.name() + "." + name;
  }
}
