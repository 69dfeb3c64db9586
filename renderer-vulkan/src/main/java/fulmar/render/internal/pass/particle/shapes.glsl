// The codes of LayerTable.
const uint BILLOW = 0u;
const uint WISP = 1u;
const uint SPRAY = 2u;
const uint FLAME = 3u;
const uint SPECK = 4u;
const uint RIBBON = 5u;
