# The launcher for Windows, started by ..\..\fulmar.cmd. It follows the shell launcher step by step,
# and keeps to Windows PowerShell 5.1, which every Windows has.
Set-StrictMode -Version 2
$ErrorActionPreference = 'Stop'

$root = Split-Path (Split-Path $PSScriptRoot)
# $args would have split words such as -Dname:value.
$line = [Environment]::GetCommandLineArgs()
$arguments = @($line | Select-Object -Skip ([Array]::IndexOf($line, '-File') + 2))
$json = $arguments -ccontains '--json'
$words = @($arguments | Where-Object { $_ -cne '--json' })

function Write-Note([string] $Text) {
  [Console]::Error.WriteLine($Text)
}

function Write-Document($Document) {
  [Console]::Out.WriteLine((ConvertTo-Json -Compress $Document))
}

function Exit-Failed([int] $Status, [string] $Message) {
  Write-Note $Message
  if ($json) { Write-Document ([ordered] @{ error = $Message; status = $Status }) }
  exit $Status
}

# Quotes a word so that the C runtime reads it back unchanged.
function Format-Argument([string] $Word) {
  '"' + ($Word -replace '(\\*)"', '$1$1\"' -replace '(\\+)$', '$1$1') + '"'
}

function Start-Game {
  # The JMH suites are a module of their own, which no other command waits for.
  $jmh = $words.Count -ge 2 -and $words[0] -ceq 'bench' -and $words[1] -cin 'ecs', 'jmh'
  $module = if ($jmh) { 'benchmarks' } else { 'game' }

  $lock = Wait-Lock 'play'
  if (-not (Find-Tool 'jdk')) { Assert-Tool 'jdk', 'maven' }
  $classPath = Update-Build $module
  if ($lock) { $lock.Dispose() }

  $flags = @('@' + (Join-Path $PSScriptRoot 'jvm.args'))
  $flags += @("$env:FULMAR_JAVA_OPTS" -split '\s+' | Where-Object { $_ })
  $all = $flags + @('-cp', $classPath, 'fulmar.game.Main') + $arguments
  # Started directly, so that the game has the console's streams and PowerShell recodes nothing.
  $start = New-Object Diagnostics.ProcessStartInfo (Get-JdkProgram (Find-Tool 'jdk') 'java')
  $start.Arguments = ($all | ForEach-Object { Format-Argument $_ }) -join ' '
  $start.UseShellExecute = $false
  # OpenAL would report a missing or lost device on the console.
  if (-not $env:ALSOFT_LOGLEVEL) { $start.EnvironmentVariables['ALSOFT_LOGLEVEL'] = '0' }
  $game = [Diagnostics.Process]::Start($start)
  $game.WaitForExit()
  exit $game.ExitCode
}

# Answers any word that `test` or `format` does not take.
function Assert-Usage([string] $Usage, [string[]] $Allowed) {
  foreach ($word in @($words | Select-Object -Skip 1 | Where-Object { $Allowed -cnotcontains $_ })) {
    if ($word -cnotin '-h', '--help') { Exit-Failed 2 "Unknown option '$word'. Did you mean '$Usage'?" }
    if ($json) { Write-Document @{ help = "Usage: $Usage" } } else { [Console]::Out.WriteLine("Usage: $Usage") }
    exit 0
  }
}

# Runs Maven in full view, and ends with its verdict.
function Exit-Checked([string[]] $Goals) {
  $view = if ($json) { [Console]::Error } else { [Console]::Out }
  $passed = Invoke-Maven $view $Goals
  if ($json) { Write-Document @{ passed = $passed } }
  exit [int] (-not $passed)
}

try {
  . (Join-Path $PSScriptRoot 'tools.ps1')
  . (Join-Path $PSScriptRoot 'build.ps1')

  $command = if ($words.Count) { $words[0] } else { '' }
  if ($command -ceq 'test') {
    Assert-Usage 'fulmar test [--full]' @('--full')
    $held = Wait-Lock 'check'
    Assert-Tool 'jdk', 'maven', 'validation'
    Remove-CheckedClass
    $full = if ($words -ccontains '--full') { 'true' } else { 'false' }
    Exit-Checked '--threads', '2', 'test', "-Dfulmar.full=$full"
  } elseif ($command -ceq 'format') {
    Assert-Usage 'fulmar format' @()
    $held = Wait-Lock 'check'
    Assert-Tool 'jdk', 'maven'
    Exit-Checked '--quiet', 'spotless:apply'
  } else {
    Start-Game
  }
} catch {
  Exit-Failed 1 "The launcher stopped: $($_.Exception.Message)"
}
