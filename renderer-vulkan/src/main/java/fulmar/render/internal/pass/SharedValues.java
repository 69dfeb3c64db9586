package fulmar.render.internal.pass;

import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.StainList;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.pass.lamps.Casters;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The uniform block of {@code shared.glsl}, member by member, as the CPU fills it. */
final class SharedValues {
  private static final int VIEWS_END = Bindings.UNREAD_BYTES + Camera.BYTES * RenderFrame.MAX_VIEWS;

  /** The members that follow the views, in order. */
  enum Member {
    FRAME(208),
    WEATHER(96),
    LAND_BLEND(16),
    CLOUD_AXES(32),
    LAMPS(LampInputs.HEAD_BYTES + Casters.MOST * Casters.BYTES),
    STAINS(StainList.HEAD_BYTES);

    private final int bytes;

    Member(int bytes) {
      this.bytes = bytes;
    }
  }

  private final ByteBuffer all;
  private final Map<Member, ByteBuffer> members = new EnumMap<>(Member.class);

  SharedValues() {
    all = ByteBuffer.allocateDirect(Stream.of(Member.values()).mapToInt(each -> each.bytes).sum());
    int offset = 0;
    for (Member member : Member.values()) {
      members.put(member, all.slice(offset, member.bytes).order(ByteOrder.nativeOrder()));
      offset += member.bytes;
    }
  }

  /** Returns the size of the block, with its views. */
  int bytes() {
    return VIEWS_END + all.capacity();
  }

  /** Returns a member, to be written from its start. */
  ByteBuffer open(Member member) {
    return Objects.requireNonNull(members.get(member)).clear();
  }

  /** Copies the members to a block, and leaves its views as they are. */
  void copyTo(ByteBuffer block) {
    block.put(VIEWS_END, all, 0, all.capacity());
  }
}
