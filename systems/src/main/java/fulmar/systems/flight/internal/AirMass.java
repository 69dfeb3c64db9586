package fulmar.systems.flight.internal;

import fulmar.ecs.Stateful;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The resource that says what the weather means for flight. Left alone, the air is smooth. */
public final class AirMass implements Stateful {
  /** The most that a gust adds to the wind, in metres a second. */
  public double gusts;

  /** Metres a second of lift in the core of a good thermal. */
  public double thermals;

  /** The share of the sky that clouds fill, and their darkness, from 0 to 1. */
  public double cover;

  public double darkness;

  // Metres above the sea.
  public double cloudBase;
  public double cloudTop;
  public double freezingLevel;

  // From 0 to 1.
  public double rain;
  public double snow;

  // The metres that the air aloft has moved east and south.
  public double driftX;
  public double driftZ;

  /** Starts smooth and dry. */
  public AirMass() {}

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeDouble(gusts);
    out.writeDouble(thermals);
    out.writeDouble(cover);
    out.writeDouble(darkness);
    out.writeDouble(cloudBase);
    out.writeDouble(cloudTop);
    out.writeDouble(freezingLevel);
    out.writeDouble(rain);
    out.writeDouble(snow);
    out.writeDouble(driftX);
    out.writeDouble(driftZ);
  }

  @Override
  public void read(DataInput in) throws IOException {
    gusts = in.readDouble();
    thermals = in.readDouble();
    cover = in.readDouble();
    darkness = in.readDouble();
    cloudBase = in.readDouble();
    cloudTop = in.readDouble();
    freezingLevel = in.readDouble();
    rain = in.readDouble();
    snow = in.readDouble();
    driftX = in.readDouble();
    driftZ = in.readDouble();
  }
}
