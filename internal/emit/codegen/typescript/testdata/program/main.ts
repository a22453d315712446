/* oxlint-disable import/no-unassigned-import -- each module adds its tests */
import "./conformance";
import "./damage";
import "./evolution";
import "./names";
import "./opening";
import { runTests } from "./harness";

runTests();
