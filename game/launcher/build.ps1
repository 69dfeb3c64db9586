# Runs Maven, and decides when the game must be built again. build.sh gives the reasons.

$state = "$root/target/launcher"
$modules = @([regex]::Matches([IO.File]::ReadAllText("$root/pom.xml"), '<module>(.*)</module>') |
    ForEach-Object { $_.Groups[1].Value })

# Returns an open file that no other launcher can have meanwhile, or nothing in a read-only checkout.
function Wait-Lock([string] $Name) {
  for ($tries = 0; ; $tries++) {
    try {
      $null = [IO.Directory]::CreateDirectory($state)
      return [IO.File]::Open("$state/$Name.lock", 'OpenOrCreate', 'Write', 'None')
    } catch [UnauthorizedAccessException] {
      return $null
    } catch [IO.IOException] {
      if (-not (Test-File "$state/$Name.lock")) { return $null }
      if ($tries -eq 0) { Write-Note 'Waiting for another build of Fulmar...' }
      Start-Sleep -Milliseconds 250
    }
  }
}

function Remove-Output([string] $Path) {
  if (Test-Path -LiteralPath $Path) { Remove-Item -LiteralPath $Path -Recurse -Force }
}

function Invoke-Maven([IO.TextWriter] $View, [string[]] $Goals, [string] $JvmFlags = '') {
  $mvn = Find-Tool 'maven'
  $env:JAVA_HOME = Find-Tool 'jdk'
  $env:MAVEN_OPTS =
    "--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow $JvmFlags $env:MAVEN_OPTS"
  Push-Location -LiteralPath $root
  try {
    Invoke-Program $View $mvn (@('--batch-mode', '--no-transfer-progress') + $Goals)
  } finally {
    Pop-Location
  }
}

function Remove-CheckedClass {
  foreach ($module in $modules) {
    foreach ($folder in 'classes', 'test-classes', 'generated-sources', 'maven-status', 'surefire-reports') {
      Remove-Output "$root/$module/target/$folder"
    }
  }
}

# A line of "checksum size path" for all that goes into the game.
function Get-SourceList {
  $files = @("$root/pom.xml", "$root/.mvn/jvm.config")
  foreach ($module in $modules) {
    $files += "$root/$module/pom.xml"
    foreach ($folder in "$root/$module/src/main", "$root/$module/content") {
      if ([IO.Directory]::Exists($folder)) { $files += [IO.Directory]::GetFiles($folder, '*', 'AllDirectories') }
    }
  }
  $sha = [Security.Cryptography.SHA256]::Create()
  "0 0 /$root"
  foreach ($file in $files) {
    if ($file -notmatch '[\\/]\.[^\\/]*$|~$' -and [IO.File]::Exists($file)) {
      $bytes = [IO.File]::ReadAllBytes($file)
      $path = $file.Substring($root.Length + 1).Replace('\', '/')
      "$([Convert]::ToBase64String($sha.ComputeHash($bytes))) $($bytes.Length) $path"
    }
  }
}

# Returns the paths in the lines that only one of the two lists has.
function Get-ChangedPath([string[]] $Known, [string[]] $Sources) {
  $lines = [Collections.Generic.HashSet[string]]::new($Sources)
  $lines.SymmetricExceptWith($Known)
  $lines | ForEach-Object { ($_ -split ' ', 3)[-1] }
}

function Remove-Stale([string[]] $Changed) {
  $stale = [bool] @($Changed -match '^(/|pom\.xml$|\.mvn/)').Count
  foreach ($module in $modules) {
    foreach ($path in @($Changed -like "$module/*")) {
      if ($path -match '(\.java|/pom\.xml)$' -or -not (Test-File "$root/$path")) { $stale = $true }
    }
    Remove-Output "$root/$module/target/play/class-path"
    if ($stale) { Remove-Output "$root/$module/target/play" }
  }
}

# Returns a module's class path if all of it is there, or nothing.
function Read-ClassPath([string] $Module) {
  $output = [IO.Path]::GetFullPath("$root/$Module/target/play")
  if (-not (Test-File "$output/class-path")) { return }
  $separator = [IO.Path]::PathSeparator
  $entries = @(Join-Path $output 'classes') + [IO.File]::ReadAllText("$output/class-path").Split($separator)
  if (-not @($entries | Where-Object { -not (Test-Path -LiteralPath $_) }).Count) { $entries -join $separator }
}

# Builds a module if anything changed, and returns its class path.
function Update-Build([string] $Module) {
  $sources = @(Get-SourceList)
  $known = @(if (Test-File "$state/sources") { [IO.File]::ReadAllLines("$state/sources") })
  $changed = @(Get-ChangedPath $known $sources)
  $classPath = if (-not $changed) { Read-ClassPath $Module }
  if ($classPath) { return $classPath }

  try {
    [IO.File]::WriteAllText("$state/build.log", '')
  } catch {
    Exit-Failed 3 "Cannot build in $root, which is not writable. Copy it to a folder of your own."
  }
  Assert-Tool 'maven'
  Write-Note 'Building Fulmar...'
  Remove-Stale $changed
  [IO.File]::WriteAllLines("$state/sources", [string[]] $sources)
  $log = New-Object IO.StringWriter
  $goals = '--quiet', '-Dplay', '--projects', $Module, '--also-make', 'process-classes'
  $classPath = if (Invoke-Maven $log $goals '-XX:TieredStopAtLevel=1') { Read-ClassPath $Module }
  [IO.File]::WriteAllText("$state/build.log", "$log")
  if ($classPath) { return $classPath }

  Remove-Output "$root/$Module/target/play/class-path"
  Write-Note "$log".TrimEnd()
  if ("$log" -match 'Could not transfer|could not be resolved|Could not resolve') {
    Exit-Failed 3 "Maven could not download Fulmar's libraries. Check the network and any proxy, then try again."
  }
  Exit-Failed 1 'The build failed; the reason is above.'
}
