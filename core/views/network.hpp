#pragma once

#include "core/audit/audit.hpp"
#include "core/base/json.hpp"
#include "core/frame/filter.hpp"

// The calls of wasm/types/network.ts.
namespace brandtrace {

Json network_view(const Audit& audit, const Selection& answers, const Json& request);
Json edge_view(const Audit& audit, const Selection& answers, const Json& request);

}  // namespace brandtrace
