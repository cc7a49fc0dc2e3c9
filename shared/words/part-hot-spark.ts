export const HOT_SPARK = {
  // Hot Spark
  "hot-spark.name": "Hot Spark",
} as const;
