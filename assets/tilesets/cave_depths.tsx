<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave_depths" tilewidth="32" tileheight="32" tilecount="992" columns="16">
 <image source="cave_depths.png" width="512" height="1984" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="footsteps" value="sand" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="footsteps" value="wood" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="footsteps" value="wet" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="footsteps" value="wet" />
   <property name="slippery" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="footsteps" value="grass" />
  </properties>
 </tile>
 <tile id="440">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="441">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="442">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="443">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="444">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="445">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="446">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="447">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="448">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="449">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="450">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="451">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="452">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="453">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="454">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="455">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="456">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="457">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="458">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="459">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="460">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="461">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="462">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="463">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="464">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="465">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="466">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="467">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="468">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="469">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="470">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="471">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="472">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="473">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="474">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="475">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="476">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="477">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="478">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="479">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="480">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="481">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="482">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="483">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="484">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="485">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="486">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="487">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="488">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="489">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="490">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="491">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="492">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="493">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="494">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="495">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="496">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="497">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="498">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="499">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="500">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="501">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="502">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="503">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="504">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="505">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="506">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="507">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="508">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="509">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="510">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="511">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="512">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="513">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="514">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="515">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="516">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="517">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="518">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="519">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="520">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="521">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="522">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="523">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="524">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="525">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="526">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="527">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="528">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="529">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="530">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="531">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="533">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="534">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="535">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="536">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="537">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="538">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="539">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="540">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="541">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="542">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="543">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="544">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="545">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="546">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="547">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="548">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="549">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="550">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="551">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="552">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="553">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="554">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="555">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="556">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="557">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="558">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="559">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="560">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="561">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="562">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="563">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="564">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="565">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="566">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="567">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="568">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="569">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="570">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="571">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="572">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="573">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="574">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="575">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="576">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="577">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="578">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="579">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="580">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="581">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="582">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="583">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="584">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="585">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="586">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="587">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="588">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="589">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="590">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="591">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="592">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="593">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="594">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="595">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="596">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="597">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="598">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="599">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="600">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="601">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="603">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="604">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="605">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="606">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="607">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="609">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="610">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="611">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="612">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="613">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="614">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="615">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="616">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="617">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="618">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="620">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="621">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="622">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="623">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="624">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="625">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="626">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="627">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="628">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="629">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="630">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="631">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="632">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="633">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="634">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="635">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="636">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="637">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="638">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="639">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="640">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="641">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="642">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="643">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="644">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="645">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="646">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="647">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="648">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="649">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="650">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="651">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="652">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="653">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="654">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="655">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="656">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="657">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="658">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="659">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="660">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="661">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="662">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="663">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="664">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="665">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="666">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="667">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="668">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="669">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="670">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="671">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="672">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="673">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="674">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="675">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="676">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="677">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="678">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="679">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="680">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="681">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="682">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="683">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="684">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="685">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="686">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="687">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="688">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="689">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="690">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="691">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="692">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="693">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="694">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="695">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="696">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="697">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="698">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="699">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="700">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="701">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="702">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="703">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="704">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="705">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="706">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="707">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="708">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="709">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="710">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="711">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="712">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="713">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="714">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="715">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="716">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="717">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="718">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="719">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="720">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="721">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="722">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="723">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="724">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="725">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="726">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="727">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="728">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="729">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="730">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="731">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="732">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="733">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="734">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="735">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="736">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="737">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="738">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="739">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="740">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="741">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="742">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="743">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="744">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="745">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="746">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="747">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="748">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="749">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="750">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="751">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="752">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="753">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="754">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="755">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="756">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="757">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="758">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="759">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="760">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="761">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="762">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="763">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="764">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="765">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="766">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="767">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="768">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="769">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="770">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="771">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="772">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="773">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="774">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="775">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="776">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="777">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="778">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="779">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="780">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="781">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="782">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="783">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="784">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="785">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="786">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="787">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="788">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="789">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="790">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="791">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="792">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="793">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="794">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="795">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="796">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="797">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="798">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="799">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="800">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="801">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="802">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="803">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="804">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="805">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="806">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="807">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="808">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="809">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="810">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="811">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="812">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="813">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="814">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="815">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="816">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="817">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="818">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="819">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="820">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="821">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="822">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="823">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="824">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="825">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="826">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="827">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="828">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="829">
  <objectgroup draworder="index">
   <object id="1" x="0" y="10" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="830">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="831">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="832">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="833">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="834">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="835">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="836">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="837">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="838">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="839">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="840">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="841">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="842">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="843">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="844">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="845">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="846">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="847">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="848">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="849">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="850">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="851">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="852">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="853">
  <objectgroup draworder="index">
   <object id="1" x="10" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="854">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="855">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="856">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="857">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="858">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="859">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="860">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="861">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 22,32 0,32" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,0 32,0 32,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="862">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="863">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="864">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="865">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,10 10,0 32,0 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="866">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="867">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="868">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="869">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="870">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="871">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="872">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="873">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="874">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="875">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="876">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="877">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="878">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="879">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="880">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="881">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="882">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="883">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="884">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="885">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="886">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="887">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="888">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="889">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="890">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="891">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="892">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="893">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="894">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="895">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="896">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="897">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="898">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="899">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="900">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="901">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="902">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="903">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="904">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="905">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="906">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="907">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="908">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="909">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="910">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="911">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="912">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="913">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="914">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="915">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="916">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="917">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="918">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="919">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="920">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="921">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="922">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="923">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="924">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="925">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="926">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="927">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="928">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="929">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="930">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="931">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="932">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="933">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="934">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 0,22" />
   </object>
   <object id="2" x="0" y="0">
    <polygon points="10,32 32,10 32,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="935">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="936">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="937">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="938">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="939">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="940">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="941">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="942">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="22" height="32" />
  </objectgroup>
 </tile>
 <tile id="943">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="944">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="945">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="946">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 22,0 32,10 32,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="947">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="948">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="949">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="950">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="951">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="952">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="953">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="954">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="955">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="956">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="957">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="958">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="959">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="960">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="961">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="962">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="963">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="964">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="965">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="966">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="967">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="968">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="969">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="22" />
  </objectgroup>
 </tile>
 <tile id="970">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="971">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="972">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="973">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 10,32 0,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="974">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="975">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="976">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="977">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="978">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="979">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="980">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="981">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="982">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="983">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="984">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,22 22,32 0,32" />
   </object>
  </objectgroup>
 </tile>
 <tile id="985">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="986">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="987">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="988">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="989">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="990">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <tile id="991">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="32" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Sand floor" type="corner" tile="0">
   <wangcolor name="Sand floor" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="21" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="28" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="30" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="35" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Causeway" type="corner" tile="56">
   <wangcolor name="Causeway" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="69" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="73" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="74" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="79" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Deck" type="corner" tile="80">
   <wangcolor name="Deck" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="91" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="93" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="94" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="95" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="98" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Bath tiles" type="corner" tile="104">
   <wangcolor name="Bath tiles" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="105" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="118" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="119" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="121" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="122" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="123" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="125" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="126" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="127" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="128" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="129" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="130" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="131" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="132" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="133" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="134" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="135" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="139" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="140" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="141" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="142" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="143" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="144" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="145" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="146" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="147" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="148" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="149" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="150" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="152" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="153" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="154" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="155" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="156" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="157" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="158" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Slate floor" type="corner" tile="160">
   <wangcolor name="Slate floor" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="160" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="161" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="162" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="165" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="166" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="167" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="174" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="175" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="176" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="177" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="178" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="179" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="180" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="181" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="182" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="183" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="184" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="185" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="187" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="188" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="189" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="190" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="191" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="192" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="194" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="195" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="196" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="197" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="198" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="199" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="200" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="201" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="202" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="203" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="205" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="206" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="207" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="208" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="209" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="210" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="211" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="212" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="213" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="214" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="215" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Slate slabs" type="corner" tile="216">
   <wangcolor name="Slate slabs" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="216" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="217" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="218" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="219" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="220" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="222" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="223" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="226" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="227" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="231" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="233" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="234" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="235" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="237" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="238" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="239" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="240" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="241" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="242" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="243" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="244" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="245" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="246" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="247" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="248" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="249" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="251" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="252" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="253" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="254" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="255" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="256" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="257" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="258" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="259" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="260" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="261" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="262" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="263" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="264" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="265" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="266" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="267" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="269" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="270" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="271" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Glow moss" type="corner" tile="272">
   <wangcolor name="Glow moss" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="272" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="273" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="274" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="275" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="277" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="279" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="280" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="281" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="282" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="284" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="286" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="287" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="288" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="289" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="290" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="291" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="292" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="293" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="294" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="295" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="296" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="297" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="298" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="299" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="300" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="301" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="302" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="303" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="307" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="308" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="309" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="310" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="311" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="313" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="314" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="315" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="316" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="317" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="318" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="319" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="320" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="321" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="322" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="323" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="325" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="326" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="327" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Damp" type="corner" tile="328">
   <wangcolor name="Damp" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="330" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="332" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="335" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="336" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="337" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="338" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="339" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="340" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="341" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="342" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="343" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="344" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="345" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="346" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="347" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="349" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="350" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="351" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="352" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="353" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="354" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="355" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="356" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="357" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="358" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="359" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="360" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="361" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="362" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="363" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="364" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="365" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="366" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="367" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="368" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="369" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="370" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="371" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="372" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="373" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="374" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="375" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="376" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="377" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="378" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="379" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="380" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="381" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="382" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="383" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Gloom" type="corner" tile="384">
   <wangcolor name="Gloom" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="384" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="385" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="386" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="387" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="389" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="390" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="391" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="392" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="393" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="394" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="395" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="396" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="397" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="398" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="399" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="400" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="401" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="402" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="403" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="404" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="405" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="406" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="407" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="408" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="409" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="410" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="411" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="412" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="413" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="414" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="415" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="416" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="417" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="418" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="419" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="420" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="421" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="422" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="423" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="424" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="425" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="426" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="427" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="428" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="429" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="430" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="431" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="432" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="433" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="434" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="435" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="436" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="437" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="438" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="439" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Sea wall" type="corner" tile="440">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="440" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="441" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="442" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="443" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="444" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="445" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="446" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="447" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="448" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="449" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="450" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="451" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="452" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="453" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="454" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="455" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="456" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="457" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="458" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="459" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="460" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="461" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="462" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="463" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="464" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="465" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="466" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="467" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="468" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="469" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="470" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="471" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="472" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="473" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="474" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="475" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="476" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="477" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="478" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="479" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="480" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="481" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="482" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="483" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="484" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="485" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="486" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="487" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="488" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="489" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="490" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="491" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="492" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="493" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="494" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="495" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="496" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="497" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="498" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="499" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="500" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="501" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="502" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="503" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="504" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="505" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="506" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="507" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="508" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="509" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="510" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="511" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="512" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="513" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="514" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="515" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="516" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="517" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="518" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="519" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="520" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="521" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="522" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="523" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="524" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="525" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="526" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="527" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="528" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="529" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="530" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="531" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="532" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="533" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="534" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="535" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="536" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="537" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="538" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="539" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="540" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="541" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="542" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="543" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="544" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="545" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="546" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="547" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="548" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="549" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="550" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="551" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="552" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="553" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="554" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="555" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="556" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="557" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="558" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="559" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="560" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="561" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="562" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="563" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="564" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="565" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="566" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="567" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="568" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="569" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="570" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="571" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="572" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="573" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="574" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="575" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="576" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="577" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="578" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="579" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="580" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="581" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="582" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="583" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="584" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="585" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="586" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="587" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="588" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="589" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="590" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="591" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="592" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="593" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="594" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="595" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="596" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="597" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="598" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="599" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="600" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="601" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="602" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="603" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="604" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="605" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="606" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="607" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="608" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="609" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="610" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="611" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="612" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="613" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="614" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="615" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="616" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="617" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="618" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="619" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="620" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="621" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="622" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="623" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="Brick wall" type="corner" tile="624">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="624" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="625" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="626" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="627" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="628" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="629" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="630" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="631" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="632" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="633" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="634" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="635" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="636" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="637" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="638" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="639" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="640" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="641" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="642" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="643" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="644" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="645" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="646" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="647" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="648" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="649" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="650" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="651" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="652" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="653" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="654" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="655" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="656" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="657" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="658" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="659" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="660" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="661" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="662" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="663" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="664" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="665" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="666" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="667" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="668" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="669" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="670" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="671" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="672" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="673" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="674" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="675" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="676" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="677" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="678" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="679" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="680" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="681" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="682" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="683" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="684" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="685" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="686" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="687" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="688" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="689" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="690" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="691" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="692" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="693" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="694" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="695" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="696" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="697" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="698" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="699" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="700" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="701" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="702" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="703" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="704" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="705" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="706" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="707" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="708" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="709" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="710" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="711" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="712" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="713" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="714" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="715" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="716" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="717" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="718" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="719" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="720" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="721" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="722" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="723" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="724" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="725" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="726" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="727" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="728" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="729" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="730" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="731" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="732" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="733" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="734" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="735" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="736" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="737" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="738" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="739" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="740" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="741" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="742" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="743" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="744" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="745" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="746" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="747" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="748" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="749" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="750" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="751" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="752" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="753" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="754" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="755" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="756" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="757" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="758" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="759" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="760" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="761" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="762" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="763" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="764" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="765" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="766" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="767" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="768" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="769" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="770" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="771" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="772" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="773" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="774" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="775" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="776" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="777" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="778" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="779" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="780" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="781" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="782" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="783" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="784" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="785" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="786" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="787" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="788" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="789" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="790" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="791" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="792" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="793" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="794" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="795" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="796" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="797" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="798" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="799" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="800" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="801" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="802" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="803" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="804" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="805" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="806" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="807" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
  <wangset name="Crystal wall" type="corner" tile="808">
   <wangcolor name="Face" color="#e0483c" tile="-1" probability="1" />
   <wangcolor name="Top" color="#3cb44b" tile="-1" probability="1" />
   <wangtile tileid="808" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="809" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="810" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="811" wangid="0,0,0,2,0,0,0,0" />
   <wangtile tileid="812" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="813" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="814" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="815" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="816" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="817" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="818" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="819" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="820" wangid="0,0,0,2,0,1,0,0" />
   <wangtile tileid="821" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="822" wangid="0,0,0,0,0,2,0,0" />
   <wangtile tileid="823" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="824" wangid="0,0,0,1,0,2,0,0" />
   <wangtile tileid="825" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="826" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="827" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="828" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="829" wangid="0,0,0,2,0,2,0,0" />
   <wangtile tileid="830" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="831" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="832" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="833" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="834" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="835" wangid="0,1,0,2,0,0,0,0" />
   <wangtile tileid="836" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="837" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="838" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="839" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="840" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="841" wangid="0,1,0,2,0,1,0,0" />
   <wangtile tileid="842" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="843" wangid="0,1,0,0,0,2,0,0" />
   <wangtile tileid="844" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="845" wangid="0,1,0,1,0,2,0,0" />
   <wangtile tileid="846" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="847" wangid="0,1,0,2,0,2,0,0" />
   <wangtile tileid="848" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="849" wangid="0,2,0,0,0,0,0,0" />
   <wangtile tileid="850" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="851" wangid="0,2,0,1,0,0,0,0" />
   <wangtile tileid="852" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="853" wangid="0,2,0,2,0,0,0,0" />
   <wangtile tileid="854" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="855" wangid="0,2,0,0,0,1,0,0" />
   <wangtile tileid="856" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="857" wangid="0,2,0,1,0,1,0,0" />
   <wangtile tileid="858" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="859" wangid="0,2,0,2,0,1,0,0" />
   <wangtile tileid="860" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="861" wangid="0,2,0,0,0,2,0,0" />
   <wangtile tileid="862" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="863" wangid="0,2,0,1,0,2,0,0" />
   <wangtile tileid="864" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="865" wangid="0,2,0,2,0,2,0,0" />
   <wangtile tileid="866" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="867" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="868" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="869" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="870" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="871" wangid="0,0,0,2,0,0,0,1" />
   <wangtile tileid="872" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="873" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="874" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="875" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="876" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="877" wangid="0,0,0,2,0,1,0,1" />
   <wangtile tileid="878" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="879" wangid="0,0,0,0,0,2,0,1" />
   <wangtile tileid="880" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="881" wangid="0,0,0,1,0,2,0,1" />
   <wangtile tileid="882" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="883" wangid="0,0,0,2,0,2,0,1" />
   <wangtile tileid="884" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="885" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="886" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="887" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="888" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="889" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="890" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="891" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="892" wangid="0,1,0,2,0,0,0,1" />
   <wangtile tileid="893" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="894" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="895" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="896" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="897" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="898" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="899" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="900" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="901" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="902" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="903" wangid="0,1,0,0,0,2,0,1" />
   <wangtile tileid="904" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="905" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="906" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="907" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="908" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="909" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="910" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="911" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="912" wangid="0,2,0,0,0,0,0,1" />
   <wangtile tileid="913" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="914" wangid="0,2,0,1,0,0,0,1" />
   <wangtile tileid="915" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="916" wangid="0,2,0,2,0,0,0,1" />
   <wangtile tileid="917" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="918" wangid="0,2,0,0,0,1,0,1" />
   <wangtile tileid="919" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="920" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="921" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="922" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="923" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="924" wangid="0,2,0,0,0,2,0,1" />
   <wangtile tileid="925" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="926" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="927" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="928" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="929" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="930" wangid="0,0,0,0,0,0,0,2" />
   <wangtile tileid="931" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="932" wangid="0,0,0,1,0,0,0,2" />
   <wangtile tileid="933" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="934" wangid="0,0,0,2,0,0,0,2" />
   <wangtile tileid="935" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="936" wangid="0,0,0,0,0,1,0,2" />
   <wangtile tileid="937" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="938" wangid="0,0,0,1,0,1,0,2" />
   <wangtile tileid="939" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="940" wangid="0,0,0,2,0,1,0,2" />
   <wangtile tileid="941" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="942" wangid="0,0,0,0,0,2,0,2" />
   <wangtile tileid="943" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="944" wangid="0,0,0,1,0,2,0,2" />
   <wangtile tileid="945" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="946" wangid="0,0,0,2,0,2,0,2" />
   <wangtile tileid="947" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="948" wangid="0,1,0,0,0,0,0,2" />
   <wangtile tileid="949" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="950" wangid="0,1,0,1,0,0,0,2" />
   <wangtile tileid="951" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="952" wangid="0,1,0,2,0,0,0,2" />
   <wangtile tileid="953" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="954" wangid="0,1,0,0,0,1,0,2" />
   <wangtile tileid="955" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="956" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="957" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="958" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="959" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="960" wangid="0,1,0,0,0,2,0,2" />
   <wangtile tileid="961" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="962" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="963" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="964" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="965" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="966" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="967" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="968" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="969" wangid="0,2,0,0,0,0,0,2" />
   <wangtile tileid="970" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="971" wangid="0,2,0,1,0,0,0,2" />
   <wangtile tileid="972" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="973" wangid="0,2,0,2,0,0,0,2" />
   <wangtile tileid="974" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="975" wangid="0,2,0,0,0,1,0,2" />
   <wangtile tileid="976" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="977" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="978" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="979" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="980" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="981" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="982" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="983" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="984" wangid="0,2,0,0,0,2,0,2" />
   <wangtile tileid="985" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="986" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="987" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="988" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="989" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="990" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="991" wangid="0,2,0,2,0,2,0,2" />
  </wangset>
 </wangsets>
</tileset>
