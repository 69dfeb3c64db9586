layout(push_constant) uniform Outline {
  float pixels; // how far the shell is pushed out
  float lift;   // a factor on depth
  int inPlainView;
};
