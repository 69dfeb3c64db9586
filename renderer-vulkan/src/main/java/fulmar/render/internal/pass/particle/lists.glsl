// The particles in sight. A name is a batch's index above a particle's, in 16 bits each.

layout(set = 1, binding = 0, std430) buffer Listed {
  uint vertices; // these four are the draw's arguments
  uint listed;
  uint firstVertex;
  uint firstInstance;
  KEY keys[];    // zero beyond the last
};

layout(set = 1, binding = 2, std430) buffer Names {
  uint names[];
};
