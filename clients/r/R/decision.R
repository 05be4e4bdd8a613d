# What `imp$monitor` holds, from the monitor `id` when it has judged `iteration`.
read_monitor <- function(id, imp) {
  outcome <- js("outcome", id, as.integer(imp$iteration))
  if (is.null(outcome$decision)) return(NULL)
  results <- as_table(outcome$results)
  # JSON has no infinity.
  if (nrow(results) > 0) results$df[is.na(results$df) & !is.na(results$se)] <- Inf
  variables <- c("name", "missing", "unfilled", "method", "memory", "stuckCells", "mixing")
  structure(class = "fcsmonitor", list(
    decision = tidy_decision(outcome$decision, imp),
    methods = outcome$methods,
    results = results,
    variables = as_table(outcome$variables, variables),
    notes = as.character(outcome$notes),
    events = sum_up_events(imp),
    traces = read_traces(id, outcome$traces)
  ))
}

# The parsed decision, with its lists of records as data frames.
tidy_decision <- function(decision, imp) {
  finding <- c("series", "gate", "value", "limit", "chain", "message", "cause")
  decision$blockers <- as_table(decision$blockers, finding)
  decision$warnings <- as_table(decision$warnings, finding)
  decision$estimates <- as_table(decision$estimates)
  decision$unjudged <- as.character(decision$unjudged)
  decision$diagnoses <- tidy_diagnoses(decision$diagnoses, imp)
  decision
}

tidy_diagnoses <- function(diagnoses, imp) {
  list2DF(list(
    kind = vapply(diagnoses, `[[`, "", "kind"),
    variables = I(lapply(diagnoses, function(diagnosis) as.character(diagnosis$variables))),
    message = vapply(diagnoses, `[[`, "", "message"),
    investigate = vapply(diagnoses, `[[`, TRUE, "investigate"),
    repair = vapply(diagnoses, function(diagnosis) repair_line(diagnosis$remove, imp), "")
  ))
}

as_table <- function(records, fields = if (length(records) > 0) names(records[[1]])) {
  columns <- sapply(fields, simplify = FALSE, function(field) {
    values <- lapply(records, `[[`, field)
    values[lengths(values) == 0] <- NA
    c(logical(), unlist(values, use.names = FALSE))
  })
  table <- list2DF(columns)
  if (length(records) > 0) row.names(table) <- names(records)
  table
}
