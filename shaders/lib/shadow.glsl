// In px: how far a pile's shadow reaches on the sides that face the sun. Away from it, it reaches SHADOW.
const float HALO = 3.0;
