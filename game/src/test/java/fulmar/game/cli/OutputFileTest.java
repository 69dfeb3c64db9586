package fulmar.game.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void checkingLeavesNothingAndWritingMakesTheFolders() throws IOException {
    OutputFile file = OutputFile.at(folder.resolve("new/shot.png"));
    assertEquals(List.of(), contents());

    file.write(stream -> stream.write('a'));
    assertEquals("a", Files.readString(file.path()));
  }

  @ParameterizedTest
  @CsvSource({"., Add a file name", "file/deeper/shot.png, is not a folder"})
  void aPathThatCannotBeWrittenIsRefusedAtOnce(String path, String words) throws IOException {
    Files.createFile(folder.resolve("file"));

    var refusal = assertThrows(CommandException.class, () -> OutputFile.at(folder.resolve(path)));

    assertEquals(ExitStatus.USAGE, refusal.status());
    assertTrue(refusal.getMessage().contains(words), refusal.getMessage());
  }

  @Test
  void aWriteThatFailsHalfWayKeepsTheOldFile() throws IOException {
    Path old = Files.writeString(folder.resolve("shot.png"), "old");
    OutputFile.Contents fullDisk =
        stream -> {
          stream.write(new byte[100_000]);
          throw new IOException("No space left on device");
        };

    var refusal = assertThrows(CommandException.class, () -> OutputFile.at(old).write(fullDisk));

    assertTrue(refusal.getMessage().contains("No space left"), refusal.getMessage());
    assertEquals("old", Files.readString(old));
    assertEquals(List.of(old), contents());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsWrittenThroughAndStaysALink() throws IOException {
    Path target = Files.writeString(folder.resolve("target"), "old");
    Path link = Files.createSymbolicLink(folder.resolve("link"), target);

    OutputFile.at(link).write(stream -> stream.write('n'));

    assertTrue(Files.isSymbolicLink(link));
    assertEquals("n", Files.readString(target));
  }

  private List<Path> contents() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
