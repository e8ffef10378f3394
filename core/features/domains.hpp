#pragma once

#include <map>
#include <string>

#include "core/read/import.hpp"

namespace brandtrace {

// A user's class for each domain, such as "affiliate".
using DomainClasses = std::map<std::string, std::string>;

DomainClasses read_domain_classes(const Sheet& sheet);

}  // namespace brandtrace
