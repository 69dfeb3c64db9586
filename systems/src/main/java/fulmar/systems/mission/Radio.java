package fulmar.systems.mission;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mission's dialogue, one line at a time, and its latest notice. */
public final class Radio {
  /** Seconds of silence after a line. */
  private static final double GAP = 0.35;

  /** How a notice is to be taken. */
  public enum Tone {
    /** Something has been achieved. */
    GOOD,
    /** Something has been missed. */
    BAD,
    /** Neither. */
    PLAIN
  }

  private final ArrayDeque<Line> waiting = new ArrayDeque<>();
  private double lineSeconds;
  private String notice = "";
  private double noticeArgument;
  private boolean noticeIsLength;
  private Tone tone = Tone.PLAIN;
  private double noticeSeconds;
  private int notices;

  Radio() {}

  /** The line that is on the air, or null. */
  public @Nullable Line line() {
    Line first = waiting.peekFirst();
    return first != null && lineSeconds <= first.seconds() ? first : null;
  }

  /** The seconds for which that line has been. */
  public double lineSeconds() {
    return lineSeconds;
  }

  /** Whether all has been said. */
  public boolean silent() {
    return waiting.isEmpty();
  }

  /** The translation key of the latest notice; empty before the first. */
  public String notice() {
    return notice;
  }

  /** That text's argument. */
  public double noticeArgument() {
    return noticeArgument;
  }

  /** Whether the argument is in metres, to be shown in the player's units. */
  public boolean noticeIsLength() {
    return noticeIsLength;
  }

  /** Its tone. */
  public Tone tone() {
    return tone;
  }

  /** The seconds since it was given. */
  public double noticeSeconds() {
    return noticeSeconds;
  }

  /** How many notices this attempt has had. */
  public int notices() {
    return notices;
  }

  void say(List<Line> lines) {
    for (int i = 0; i < lines.size(); i++) {
      if (!waiting.contains(lines.get(i))) {
        waiting.add(lines.get(i));
      }
    }
  }

  void tellLength(String text, Tone newTone, double metres) {
    tell(text, newTone, metres);
    noticeIsLength = true;
  }

  void tell(String text, Tone newTone, double argument) {
    noticeIsLength = false;
    notice = text;
    tone = newTone;
    noticeArgument = argument;
    noticeSeconds = 0;
    notices++;
  }

  void tick(double dt) {
    noticeSeconds += dt;
    if (!waiting.isEmpty()) {
      lineSeconds += dt;
      if (lineSeconds > waiting.getFirst().seconds() + GAP) {
        waiting.removeFirst();
        lineSeconds = 0;
      }
    }
  }

  void hush() {
    waiting.clear();
    lineSeconds = 0;
  }

  void reset() {
    hush();
    tell("", Tone.PLAIN, 0);
    notices = 0;
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(waiting.size());
    for (Line line : waiting) {
      out.writeUTF(line.speaker());
      out.writeUTF(line.text());
      out.writeDouble(line.seconds());
    }
    out.writeDouble(lineSeconds);
    out.writeUTF(notice);
    out.writeDouble(noticeArgument);
    out.writeBoolean(noticeIsLength);
    out.writeUTF(tone.name());
    out.writeDouble(noticeSeconds);
    out.writeInt(notices);
  }

  void read(DataInput in) throws IOException {
    waiting.clear();
    for (int left = in.readInt(); left > 0; left--) {
      waiting.add(new Line(in.readUTF(), in.readUTF(), in.readDouble()));
    }
    lineSeconds = in.readDouble();
    notice = in.readUTF();
    noticeArgument = in.readDouble();
    noticeIsLength = in.readBoolean();
    tone = Tone.valueOf(in.readUTF());
    noticeSeconds = in.readDouble();
    notices = in.readInt();
  }
}
