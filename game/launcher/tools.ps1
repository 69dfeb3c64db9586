# Finds what the build and the tests need on Windows, and installs what is missing.

$ownTools = [IO.Path]::Combine("$env:LOCALAPPDATA", 'Fulmar', 'tools')
$titles = @{ jdk = 'JDK 25'; maven = 'Maven'; validation = 'the Vulkan validation layer' }
$wingetIds = @{
  jdk = 'EclipseAdoptium.Temurin.25.JDK'; maven = 'Apache.Maven'; validation = 'KhronosGroup.VulkanSDK'
}
$condaSpecs = @{ jdk = 'openjdk=25'; maven = 'maven' }

function Find-OnPath([string[]] $Names) {
  foreach ($name in $Names) {
    Get-Command $name -CommandType Application -All -ErrorAction Ignore | ForEach-Object { $_.Path }
  }
}

function Test-File([string] $Path) {
  [IO.File]::Exists($Path)
}

function Get-JdkProgram([string] $Jdk, [string] $Name) {
  "$Jdk/bin/$Name.exe"
}

# The version is read from a file, because starting each JVM to ask it would be slow.
function Test-Jdk([string] $Folder) {
  $Folder -and (Test-File (Get-JdkProgram $Folder 'java')) -and
    (Test-File (Get-JdkProgram $Folder 'javac')) -and (Test-File "$Folder/release") -and
    [IO.File]::ReadAllText("$Folder/release") -match '(?m)^JAVA_VERSION="25[".+-]'
}

function Get-JdkCandidate {
  $env:JAVA_HOME
  Find-OnPath 'javac.exe' | ForEach-Object { Split-Path (Split-Path $_) }
  $parents = @('Eclipse Adoptium', 'Java', 'Microsoft', 'Amazon Corretto', 'Zulu', 'BellSoft' |
      ForEach-Object { "$env:ProgramFiles/$_" })
  $parents += "$env:LOCALAPPDATA/Programs/Eclipse Adoptium", "$env:USERPROFILE/.jdks"
  $parents | Where-Object { [IO.Directory]::Exists($_) } |
    ForEach-Object { [IO.Directory]::GetDirectories($_) }
  "$ownTools/jdk/Library/lib/jvm"
}

# Returns the JDK's folder, Maven's program or the layer's manifest, or nothing.
function Find-Tool([string] $Tool) {
  $found = switch ($Tool) {
    'jdk' { Get-JdkCandidate | Where-Object { Test-Jdk $_ } }
    'maven' {
      @(Find-OnPath 'mvn.cmd') + "$env:MAVEN_HOME/bin/mvn.cmd" +
        "$env:USERPROFILE/scoop/apps/maven/current/bin/mvn.cmd" +
        "$ownTools/maven/Library/bin/mvn.cmd" | Where-Object { Test-File $_ }
    }
    'validation' {
      $env:VULKAN_SDK, [Environment]::GetEnvironmentVariable('VULKAN_SDK', 'Machine') |
        ForEach-Object { "$_/Bin/VkLayer_khronos_validation.json" } | Where-Object { Test-File $_ }
    }
  }
  $found | Select-Object -First 1 | ForEach-Object { [IO.Path]::GetFullPath($_) }
}

# Runs a program with all its output going to $View, and says whether it succeeded.
function Invoke-Program([IO.TextWriter] $View, [string] $Program, [string[]] $Words) {
  # Windows PowerShell takes a line on standard error for a failure.
  $ErrorActionPreference = 'Continue'
  & $Program @Words 2>&1 | ForEach-Object { $View.WriteLine("$_") }
  $LASTEXITCODE -eq 0
}

# Returns the words of the command that installs a tool, by the first manager at hand that has it.
function Get-InstallStep([string] $Tool) {
  $id = '--exact', '--id', $wingetIds[$Tool], '--accept-source-agreements'
  $winget = @('winget', 'install') + $id + '--accept-package-agreements'
  if ((Find-OnPath 'winget') -and (Invoke-Program ([IO.TextWriter]::Null) 'winget' (@('show') + $id))) {
    return $winget
  }
  if (-not $condaSpecs.ContainsKey($Tool)) { return $winget }

  $conda = @('micromamba', 'mamba', 'conda' | Where-Object { Find-OnPath $_ })
  if ($Tool -eq 'maven' -and -not $conda) {
    if (Find-OnPath 'scoop') { return 'scoop', 'install', 'maven' }
    if (Find-OnPath 'choco') { return 'choco', 'install', '-y', 'maven' }
  }
  ($conda + 'micromamba')[0], 'create', '-y', '-q', '-p', (Join-Path $ownTools $Tool),
    '--override-channels', '-c', 'conda-forge', $condaSpecs[$Tool]
}

function Format-Step([string[]] $Step) {
  '  ' + (($Step | ForEach-Object { if ($_ -match '\s') { "`"$_`"" } else { $_ } }) -join ' ')
}

# An installer changes the PATH of new processes only.
function Update-Path {
  foreach ($scope in 'Machine', 'User') {
    $path = [Environment]::GetEnvironmentVariable('Path', $scope)
    if ($path) { $env:PATH += [IO.Path]::PathSeparator + $path }
  }
}

function Test-Administrator {
  [Environment]::OSVersion.Platform -eq 'Win32NT' -and
    ([Security.Principal.WindowsPrincipal] [Security.Principal.WindowsIdentity]::GetCurrent()).IsInRole(
      [Security.Principal.WindowsBuiltInRole]::Administrator)
}

function Test-Agreed([string] $What, [string] $Listing) {
  if ($env:CI -and $env:CI -notin 'false', '0') { return $true }
  if ([Console]::IsInputRedirected -or [Console]::IsErrorRedirected) { return Test-Administrator }
  Write-Note "$What This would install it:`n$Listing"
  [Console]::Error.Write('Run that now? [Y/n] ')
  $answer = [Console]::ReadLine()
  $null -ne $answer -and $answer.Trim() -in '', 'y', 'yes'
}

# Returns once all the given tools are there, or exits with status 3 and the way to get them.
function Assert-Tool([string[]] $Tools) {
  $missing = @($Tools | Where-Object { -not (Find-Tool $_) })
  if (-not $missing) { return }

  $steps = @($missing | ForEach-Object { , @(Get-InstallStep $_) })
  $programs = @($steps | ForEach-Object { $_[0] })
  # conda-forge has what winget lacks, and winget has micromamba.
  if ($programs -contains 'micromamba' -and -not (Find-OnPath 'micromamba')) {
    $steps = @(, @('winget', 'install', '--exact', '--id', 'Mamba.Micromamba',
        '--accept-source-agreements', '--accept-package-agreements')) + $steps
  }
  $what = "Fulmar needs $($titles[$missing] -join ', ')."
  $listing = ($steps | ForEach-Object { Format-Step $_ }) -join "`n"
  if (@($steps | Where-Object { $_[0] -eq 'winget' }).Count -and -not (Find-OnPath 'winget')) {
    Exit-Failed 3 "$what Get winget (App Installer, in the Microsoft Store), then run:`n$listing"
  }
  if (-not (Test-Agreed $what $listing)) { Exit-Failed 3 "$what Run this, then try again:`n$listing" }

  Write-Note "Installing $($titles[$missing] -join ', ')..."
  foreach ($step in $steps) {
    Write-Note (Format-Step $step)
    # A step that fails shows in what is still missing afterwards.
    if (Find-OnPath $step[0]) {
      $null = Invoke-Program ([Console]::Error) $step[0] @($step | Select-Object -Skip 1)
    }
    Update-Path
  }
  $missing = @($Tools | Where-Object { -not (Find-Tool $_) })
  if ($missing) {
    Exit-Failed 3 "Could not install $($titles[$missing] -join ', '). Mend what is reported above, then run:`n$listing"
  }
}
