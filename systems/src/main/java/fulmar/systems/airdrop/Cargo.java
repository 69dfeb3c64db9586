package fulmar.systems.airdrop;

import fulmar.systems.airdrop.internal.Drag;

/** What can be dropped. */
enum Cargo {
  /** It falls freely, with a streamer. */
  PARCEL(0, new Drag(45, 30, 0.1, 0.6), 5, 30, 35),

  /** It comes down under a parachute. */
  PALLET(1, new Drag(70, 9, 1.8, 4.2), 450, 100, 130);

  /** The value that stands for it in a field. */
  final int code;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  final Drag drag;

  // Unless a file says otherwise: its kilograms, and the metres of its target and of the pass.
  final double mass;
  final double radius;
  final double height;

  Cargo(int code, Drag drag, double mass, double radius, double height) {
    this.code = code;
    this.drag = drag;
    this.mass = mass;
    this.radius = radius;
    this.height = height;
  }

  static Cargo of(int code) {
    return code == PALLET.code ? PALLET : PARCEL;
  }
}
