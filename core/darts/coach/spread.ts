/** An estimate of σ, in mm. The truth lies between `low` and `high` 19 times in 20. */
export interface Spread {
  sigma: number;
  low: number;
  high: number;
}
