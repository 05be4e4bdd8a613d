declare module "fourier-transform" {
  /** The real and imaginary parts up to the middle frequency, in buffers that the next call reuses. */
  export function fft(input: Float64Array): [Float64Array, Float64Array];
  export function ifft(real: Float64Array, imaginary: Float64Array): Float64Array;
}
